import mqtt, { type MqttClient } from "mqtt";
import type { Bytes } from "./keys";
import { newId } from "./sealing";

export interface Listener {
  onMessage(topic: string, message: Bytes): void;
  /** A broker is there, for the first time or again. */
  onConnect(): void;
}

export interface Relay {
  readonly isConnected: boolean;
  publish(topic: string, message: Bytes): void;
  /** For when sockets look open and carry nothing, as after a phone's sleep. */
  reconnect(): void;
  close(): void;
}

export type Connect = (topics: string[], listener: Listener) => Relay;

/** Every message goes through every broker, and the first copy to arrive counts. */
export function brokersAt(urls: string[]): Connect {
  return (topics, listener) => {
    function connect(url: string): MqttClient {
      const client = mqtt.connect(url, {
        clientId: newId(),
        keepalive: 30,
        connectTimeout: 8000,
        reconnectPeriod: 1000,
        reconnectOnConnackError: true,
        resubscribe: false,
        queueQoSZero: false,
      });
      client.on("connect", () => {
        client.subscribe(topics, () => {});
        listener.onConnect();
      });
      client.on("message", (topic, message) => listener.onMessage(topic, new Uint8Array(message)));
      client.on("error", () => {}); // it tries again by itself
      return client;
    }
    let clients = urls.map(connect);
    function close() {
      for (const client of clients.splice(0)) client.end(true);
    }
    return {
      get isConnected() {
        return clients.some((client) => client.connected);
      },
      publish(topic, message) {
        // Its types ask for Node's Buffer, of which it needs only what a Uint8Array has.
        for (const client of clients) if (client.connected) client.publish(topic, message as never, () => {});
      },
      reconnect() {
        close();
        clients = urls.map(connect);
      },
      close,
    };
  };
}
