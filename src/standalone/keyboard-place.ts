import { add } from "./add-element.ts";

// The keyboard takes the place of the touch controls: beside the picture on a phone held sideways, and else under it.
const STYLE = `
#shell nav{grid-column:1/3}
#shell aside{grid-area:2/2;width:min(50vw,600px)}
#shell .thumbs>*{position:absolute;grid-area:auto;width:100%;height:100%}
#shell .thumbs>*+*{display:none}
@media(orientation:portrait),(min-height:480px){
#shell aside{grid-area:3/1;width:min(100vw,830px);height:clamp(160px,100vh - 78px - 75vw,280px);margin:auto}}`;

/** Makes room in the shell for an on-screen keyboard, until the element that it gives is removed. */
export function addKeyboardPlace(shell: HTMLElement): HTMLElement {
  const place = add(shell, "aside");
  add(place, "style", { textContent: STYLE });
  return place;
}
