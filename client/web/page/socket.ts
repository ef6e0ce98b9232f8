// The one WebSocket, opened and closed as the game asks.

export interface Listener {
  onOpen(): void;
  onMessage(packet: ArrayBuffer): void;
  onClose(reason: string): void;
}

/** Beyond this the link is stalled. Each packet repeats what is unacknowledged, so a later one serves as well. */
const MAX_UNSENT_BYTES = 4096;

export class Socket {
  private socket: WebSocket | undefined;

  /** `target` is relative to the page, so that it works behind a proxy at any path. */
  open(target: string, listener: Listener): void {
    const url = new URL(target, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = (this.socket = new WebSocket(url));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => listener.onOpen();
    socket.onclose = (event) => listener.onClose(event.reason);
    socket.onmessage = (event) => {
      if (event.data instanceof ArrayBuffer) listener.onMessage(event.data);
    };
  }

  send(packet: Uint8Array<ArrayBuffer>): void {
    if (this.socket?.readyState === WebSocket.OPEN && this.socket.bufferedAmount < MAX_UNSENT_BYTES)
      this.socket.send(packet);
  }

  close(): void {
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }
}
