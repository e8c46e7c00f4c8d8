let isDrawOvertaken = false;

/** Whether another view will be drawn before this one can be seen. A painter then takes its events, and paints nothing. */
export function isOvertaken(): boolean {
    return isDrawOvertaken;
}

export function setOvertaken(isIt: boolean): void {
    isDrawOvertaken = isIt;
}
