/** A finished match as one picture, drawn on the device. */
import { render, type VNode } from "preact";
import { Logo } from "../../../art";
import { CREAM, INK, LILAC, MUSTARD, PINK, SKY, TEAL, TOMATO } from "../../../art/palette";
import { language } from "../../../device/preferences";
import type { Player, TableView } from "../../../types";
import { Face } from "../../../ui/Card";
import { t } from "../../../words";
import { CROWN } from "./Champion";
import { type Honour, honoursOf } from "./honours";
import { standingsOf } from "./ranking";

type Pen = CanvasRenderingContext2D;

const WIDTH = 1080;
const MARGIN = 70;
const HEAD = 660;
const ROW = 92;
const AWARD_ROW = 120;
const FOOT = 150;
const CLOTH = "#14695f";
const SOFT = "#655068";

/** The page allows images from `data:` addresses, and not from blobs. */
async function imageOf(art: VNode): Promise<HTMLImageElement> {
  const holder = document.createElement("div");
  render(art, holder);
  const svg = holder.querySelector("svg") as SVGElement;
  // Firefox draws no SVG that lacks a size.
  for (const side of ["width", "height"]) svg.setAttribute(side, "400");
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  render(null, holder);
  await image.decode();
  return image;
}

function faceOf({ avatar, rival }: Player): Promise<HTMLImageElement> {
  return imageOf(<Face avatar={avatar} rival={rival} />);
}

interface Lettering {
  size: number;
  color?: string;
  align?: CanvasTextAlign;
  /** Longer text is cut short. */
  room?: number;
}

function write(pen: Pen, text: string, x: number, y: number, lettering: Lettering): void {
  const { size, color = INK, align = "left", room = WIDTH - 2 * MARGIN } = lettering;
  pen.font = `600 ${size}px Fredoka, system-ui, sans-serif`;
  pen.fillStyle = color;
  pen.textAlign = align;
  pen.textBaseline = "middle";
  const letters = [...text];
  let shown = text;
  while (pen.measureText(shown).width > room && letters.pop()) shown = `${letters.join("")}…`;
  pen.fillText(shown, x, y);
}

function drawConfetti(pen: Pen): void {
  const colors = [TOMATO, MUSTARD, TEAL, SKY, LILAC, PINK];
  for (let piece = 0; piece < 48; piece++) {
    pen.setTransform(
      new DOMMatrix().translate((piece * 397) % WIDTH, 20 + ((piece * piece * 53) % 400)).rotate(piece * 47),
    );
    pen.fillStyle = colors[piece % colors.length];
    pen.fillRect(-11, -6, 22, 12);
  }
  pen.resetTransform();
}

async function drawChampion(pen: Pen, champion: Player): Promise<void> {
  const middle = WIDTH / 2;
  pen.fillStyle = CLOTH;
  pen.fillRect(0, 0, WIDTH, HEAD);
  drawConfetti(pen);
  pen.drawImage(await faceOf(champion), middle - 150, 130, 300, 300);
  const crown = new Path2D(CROWN.path);
  pen.setTransform(
    new DOMMatrix()
      .translate(middle, 36)
      .scale(2.8)
      .translate(-CROWN.width / 2, 0),
  );
  Object.assign(pen, { fillStyle: MUSTARD, strokeStyle: INK, lineWidth: 3, lineJoin: "round" });
  pen.fill(crown);
  pen.stroke(crown);
  pen.resetTransform();
  write(pen, t("champion.title"), middle, 478, { size: 46, color: MUSTARD, align: "center" });
  write(pen, champion.name, middle, 566, { size: 96, color: CREAM, align: "center" });
}

async function drawStanding(pen: Pen, player: Player, y: number): Promise<void> {
  write(pen, String(player.rank), MARGIN + 20, y, { size: 42, color: SOFT, align: "center" });
  pen.drawImage(await faceOf(player), MARGIN + 70, y - 38, 76, 76);
  const name = [player.name, player.bot && t("seat.bot"), player.left && t("seat.left")]
    .filter(Boolean)
    .join(" · ");
  write(pen, name, MARGIN + 170, y, { size: 46, room: 520 });
  write(pen, t("over.wins", { count: player.wins ?? 0 }), WIDTH - MARGIN, y, { size: 42, align: "right" });
}

function drawHonour(pen: Pen, { title, detail }: Honour, y: number): void {
  pen.fillStyle = `${MUSTARD}55`;
  pen.beginPath();
  pen.roundRect(MARGIN, y - 52, WIDTH - 2 * MARGIN, 104, 28);
  pen.fill();
  const room = WIDTH - 2 * MARGIN - 60;
  write(pen, title, MARGIN + 30, y - 18, { size: 40, room });
  write(pen, detail, MARGIN + 30, y + 24, { size: 30, color: SOFT, room });
}

export async function pictureOf(table: TableView): Promise<Blob | null> {
  const ranked = standingsOf(table);
  const honours = honoursOf(table);
  const awardsTop = HEAD + 60 + ranked.length * ROW;
  const canvas = document.createElement("canvas");
  canvas.width = WIDTH;
  canvas.height = awardsTop + honours.length * AWARD_ROW + FOOT;
  const pen = canvas.getContext("2d") as Pen;
  pen.fillStyle = CREAM;
  pen.fillRect(0, 0, WIDTH, canvas.height);

  await drawChampion(pen, table.players[table.champion as number]);
  for (const [row, player] of ranked.entries())
    await drawStanding(pen, player, HEAD + 30 + (row + 0.5) * ROW);
  for (const [row, honour] of honours.entries()) drawHonour(pen, honour, awardsTop + (row + 0.5) * AWARD_ROW);

  const foot = canvas.height - FOOT / 2;
  pen.drawImage(await imageOf(<Logo />), MARGIN, foot - 40, 80, 80);
  write(pen, "Gatitos", MARGIN + 92, foot, { size: 56 });
  const day = new Date().toLocaleDateString(language.value, { dateStyle: "long" });
  write(pen, day, WIDTH - MARGIN, foot, { size: 34, color: SOFT, align: "right" });
  return new Promise((resolve) => canvas.toBlob(resolve));
}
