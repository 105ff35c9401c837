/** What `valueBytes` in packer/port-page.ts was given. */
export function valueIn<Value>(data: Uint8Array): Value {
  const jsonEnd = data.indexOf(0);
  let at = jsonEnd + 1;
  return JSON.parse(new TextDecoder().decode(data.subarray(0, jsonEnd)), function (this: unknown, _, part) {
    // JSON has written each hole in an array as `null`.
    if (part === null && Array.isArray(this)) return undefined;
    if (part?.byteCount === undefined) return part;
    at += part.byteCount;
    return data.slice(at - part.byteCount, at);
  });
}
