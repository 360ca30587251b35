// The server: one live view, and actions.

let stream;

/** Receive a person's view each time that it changes, in place of the one watched before. */
export function watch(person, onView, onLost) {
  stream?.close();
  stream = new EventSource(`/page/view?person=${person ?? ""}`);
  stream.onmessage = (event) => onView(JSON.parse(event.data));
  stream.onerror = onLost;
}

export async function post(action, fields = {}) {
  const response = await fetch(`/page/${action}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(fields),
  });
  const body = await response.json();
  if (!response.ok) throw new Error(body.error);
  return body;
}
