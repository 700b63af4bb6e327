// The connection to the host, which mends itself.

const PING_MS = 8000;
const REFUSED = 1008;

export const ticket = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Connection {
  constructor({ onOpen, onState, onLost }) {
    Object.assign(this, { onOpen, onState, onLost, socket: null, waiting: new Map(), tries: 0 });
    // A locked phone hangs up, so that the table does not count on its laugh.
    document.addEventListener("visibilitychange", () => (document.hidden ? this.drop() : this.connect()));
    addEventListener("online", () => this.connect());
    setInterval(() => this.check(), PING_MS);
    this.connect();
  }

  connect() {
    if (this.socket) return;
    const socket = (this.socket = new WebSocket(`ws://${location.host}/table`));
    this.heard = true;
    socket.onopen = () => this.onOpen();
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      Object.assign(this, { heard: true, tries: 0 });
      if (!("re" in message)) return this.onState(message);
      this.waiting.get(message.re)?.(message);
      this.waiting.delete(message.re);
    };
    socket.onclose = ({ code, reason }) => this.drop(code === REFUSED && reason.includes("tabs") ? reason : "");
  }

  drop(forGood = "") {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
      this.socket = null;
    }
    this.waiting.forEach((settle) => settle(null));
    this.waiting.clear();
    this.onLost(forGood);
    if (!forGood && !document.hidden) this.timer = setTimeout(() => this.connect(), Math.min(2000, 200 * 2 ** this.tries++));
  }

  // Wi-Fi can go without the socket ever being told.
  check() {
    if (!this.socket) return;
    if (!this.heard) return this.drop();
    this.heard = false;
    this.ask({ do: "ping" });
  }

  // Resolves to the reply, or to null if the connection is down.
  ask(request) {
    if (this.socket?.readyState !== WebSocket.OPEN) return Promise.resolve(null);
    const id = request.id ?? ticket();
    this.socket.send(JSON.stringify({ ...request, id }));
    return new Promise((settle) => this.waiting.set(id, settle));
  }
}
