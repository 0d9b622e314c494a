// The types of wording.js, which the daemon makes from foxnet/text/captions.py.

export const EVENTS: Record<string, [string, string]>;
export const REPLAY: string;
export const DOING: Record<string, string>;
export const WINS: [string, string];
export const HOW: Record<string, string>;
export const NO_WINNER: Record<string, string>;
export const TERMS: Record<string, string>;
export const UNITS_S: Record<string, number>;
export const TITLES: Record<string, string>;
export const NUMBERED: string[];
export const CAUSES: Record<string, string>;
