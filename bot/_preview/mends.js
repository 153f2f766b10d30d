// Added to simcord's own script, which follows new messages only for a reader who is at the very bottom.
{
  const timeline = document.getElementById("channel-timeline");
  const messages = document.getElementById("channel-message-list");
  const SETTLING_MS = 250; // simcord puts the scroll back once the pictures have loaded
  let latest = "";
  const toBottom = () => timeline?.scrollTo(0, timeline.scrollHeight);
  const follow = () => {
    const last = [...(messages?.querySelectorAll("article") ?? [])].at(-1);
    // A placeholder that becomes the answer keeps its id, and grows.
    const state = `${last?.dataset.messageId} ${last?.offsetHeight}`;
    if (state === latest) return;
    latest = state;
    toBottom();
    setTimeout(toBottom, SETTLING_MS);
  };
  if (messages) new ResizeObserver(follow).observe(messages);
}
