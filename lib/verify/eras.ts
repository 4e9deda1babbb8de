export const LEGACY = '2025';
export const MODERN = '2026-07-28';
export const ERAS = [LEGACY, MODERN] as const;

export type Era = (typeof ERAS)[number];

/** `server/discover`, then `initialize` on the same connection. */
export const FALLBACK = 'fallback';

export type Opening = Era | typeof FALLBACK;
