import type { Refusal, RefusalCode } from "@scarlet/events";

export const refusal = (code: RefusalCode, message: string): Refusal => ({ ok: false, code, message });

export const STORE_AWAY = "The server cannot reach its store just now. Try again in a moment.";
