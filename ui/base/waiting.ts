const awaited = new Set<string>();

/** The sign of loading shows for as long as anything that the player has asked for is on its way. */
export function setWaiting(thing: string, isOnItsWay: boolean): void {
    if (isOnItsWay) awaited.add(thing);
    else awaited.delete(thing);
    document.body.classList.toggle("fetching", awaited.size > 0);
}
