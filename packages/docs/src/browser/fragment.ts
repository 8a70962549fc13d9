// Redoc decodes the address's fragment and puts it in a CSS selector, and crashes if either step fails.
function isUsable(fragment: string): boolean {
  try {
    return !/[\p{Cc}"\\]/u.test(decodeURIComponent(fragment));
  } catch {
    return false;
  }
}

function dropUnusableFragment(): void {
  if (!isUsable(location.hash)) history.replaceState(null, "", location.pathname + location.search);
}

/** Call it before Redoc renders. It captures, so that it comes before Redoc's own listeners. */
export function guardFragment(): void {
  dropUnusableFragment();
  for (const name of ["popstate", "hashchange"])
    addEventListener(name, dropUnusableFragment, { capture: true });
}
