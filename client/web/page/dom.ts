// The page's elements and the browser's storage.

export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

type Store = "localStorage" | "sessionStorage";

// A browser may forbid storage altogether. The game then plays on, and forgets.

export function recall(store: Store, key: string): string {
  try {
    return window[store].getItem(`gridfire.${key}`) ?? "";
  } catch {
    return "";
  }
}

export function keep(store: Store, key: string, value: string): void {
  try {
    window[store].setItem(`gridfire.${key}`, value);
  } catch (error) {
    console.warn(`${key} cannot be kept`, error);
  }
}
