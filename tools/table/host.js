// Frames the table, and relays between its SDK and `host.py`, which plays the part of Discord's client.

const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));
const socket = new WebSocket(`ws://${location.host}/relay${location.search}`);
socket.onmessage = ({ data }) => {
  const message = JSON.parse(data);
  if (typeof message === "string") frame.src = message;
  else frame.contentWindow?.postMessage(message, new URL(frame.src).origin);
};
addEventListener("message", ({ data, source }) => source === frame.contentWindow && socket.send(JSON.stringify(data)));
