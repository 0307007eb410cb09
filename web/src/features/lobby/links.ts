const PRIVATE_IPV4 =
  /^(10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+)+$/;
const PRIVATE_IPV6 = /^\[(::1\]|f[cd]\w\w:|fe80:)/;
const PRIVATE_NAME = /^[^.[]+$|\.(local|localhost|lan|home|internal|home\.arpa)$/;

/** Whether a link works only on one computer or one network. */
export function isLocal(link: string): boolean {
  const host = link.match(/^\w+:\/\/(\[.*?\]|[^:/]*)/)?.[1].toLowerCase() ?? "";
  return [PRIVATE_IPV4, PRIVATE_IPV6, PRIVATE_NAME].some((kind) => kind.test(host));
}
