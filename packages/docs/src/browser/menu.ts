// On a narrow screen the menu is hidden behind a button. Redoc's own button cannot take the focus.
import { find, findAll } from "./dom.ts";

const menuButton = (): HTMLElement => find("#menu-button");
export const searchBox = (): HTMLInputElement => find(".search-input");

const isMenuOpen = (): boolean => document.body.classList.contains("menu-open");

export function setMenuOpen(isOpen: boolean): void {
  document.body.classList.toggle("menu-open", isOpen);
  menuButton().setAttribute("aria-expanded", String(isOpen));
}

function isOnScreen(element: Element): boolean {
  const { top, height } = element.getBoundingClientRect();
  return height > 0 && top >= 0 && top < innerHeight;
}

/** So that Tab goes on from what the reader sees, and not from the top of the page. */
function focusWhatIsOnScreen(): void {
  const first = findAll("#content :is(h1, h2, h3, h5, p, pre, td, li, button)").find(isOnScreen);
  if (first && first.tabIndex < 0) first.tabIndex = -1;
  first?.focus({ preventScroll: true });
}

/** What had the focus when the menu opened. */
let opener: Element | null = null;

function openMenu(): void {
  if (!document.activeElement?.closest("#menu")) opener = document.activeElement;
  setMenuOpen(true);
}

function closeMenu(): void {
  setMenuOpen(false);
  if (opener instanceof HTMLElement && opener.matches("#menu-button, #content *") && isOnScreen(opener))
    opener.focus({ preventScroll: true });
  else focusWhatIsOnScreen();
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key === "k" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    openMenu();
    searchBox().focus({ preventScroll: true });
    searchBox().select();
  } else if (event.key === "Escape" && isMenuOpen()) {
    closeMenu();
  } else if (event.key === "Tab" && !event.shiftKey && event.target === menuButton() && !isMenuOpen()) {
    focusWhatIsOnScreen();
  }
}

export function setUpMenu(): void {
  const menu = find(".menu-content");
  menu.id = "menu";
  menu.setAttribute("role", "navigation");
  menu.setAttribute("aria-label", "Contents");
  menuButton().addEventListener("click", () => (isMenuOpen() ? setMenuOpen(false) : openMenu()));
  document.addEventListener("keydown", onKeyDown);
}
