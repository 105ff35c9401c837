/** A name that no other tab or device will have made. Later ones sort later. */
export const newId = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
