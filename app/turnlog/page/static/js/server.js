// Talking to the server, with the token that this browser has for a fight.

import { t } from "./words.js";

const RETRY_MS = 1000;
const RETRIES = 5;
/** The server sends a comment every 15 seconds, so a longer silence is a dead connection. */
const SILENCE_MS = 40_000;

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const slot = (fight) => `turnlog token ${fight ?? ""}`;

export const randomId = () => crypto.getRandomValues(new Uint32Array(2)).join("");

export const fightPath = (id) => `encounters/${encodeURIComponent(id)}`;

/** An answer of the server's that says no. Its fields are those of the problem. */
export class Refused extends Error {
  constructor({ detail, ...problem }) {
    super(detail);
    Object.assign(this, problem);
  }
}

/** With no fight, it is the host's. A tab keeps to the token that it was opened with. */
export function keepToken(fight, token) {
  for (const storage of [sessionStorage, localStorage]) storage.setItem(slot(fight), token);
}

export function keptTokens(fight) {
  const own = [fight, null].map((each) => sessionStorage.getItem(slot(each)));
  const others = [null, fight].map((each) => localStorage.getItem(slot(each)));
  return [...new Set([...own, ...others])].filter(Boolean);
}

export class Server {
  constructor(token, lang) {
    Object.assign(this, { token, lang });
  }

  async send(method, path, query = {}, { headers, ...options } = {}) {
    const given = Object.entries({ ...query, lang: this.lang }).filter(
      ([, value]) => value != null,
    );
    const request = {
      method,
      headers: { Authorization: `Bearer ${this.token}`, ...headers },
      ...options,
    };
    const response = await fetch(`${path}?${new URLSearchParams(given)}`, request).catch(
      () => null,
    );
    if (response?.ok) return response;
    const explained = response?.headers.get("Content-Type")?.includes("problem+json");
    throw explained ? new Refused(await response.json()) : new Error(t("unreachable"));
  }

  async get(path, query) {
    return (await this.send("GET", path, query)).json();
  }

  async post(path, query, data, headers = {}) {
    const options = {
      body: JSON.stringify(data),
      headers: { "Content-Type": "application/json", ...headers },
    };
    return (await this.send("POST", path, query, options)).json();
  }

  /** A write to the log. It is sent again if no answer comes, and its key makes that safe. */
  async write(path, query, data) {
    const key = { "Idempotency-Key": randomId() };
    for (let tries = 1; ; tries++) {
      try {
        return await this.post(path, query, data, key);
      } catch (error) {
        if (tries > RETRIES || (error instanceof Refused && error.status !== 503)) throw error;
        await sleep(RETRY_MS);
      }
    }
  }

  /** Calls `changed` whenever there may be news, until the token is turned away. */
  async follow(path, position, changed, connected) {
    for (;;) {
      try {
        await this.#listen(path, position(), changed, connected);
      } catch (error) {
        if ([401, 403, 404].includes(error.status)) throw error;
      }
      connected(false);
      await sleep(RETRY_MS);
    }
  }

  async #listen(path, after, changed, connected) {
    const line = new AbortController();
    const hangUp = () => line.abort();
    let watchdog = setTimeout(hangUp, SILENCE_MS);
    addEventListener("offline", hangUp, { signal: line.signal });
    try {
      const reader = (
        await this.send("GET", path, { after }, { signal: line.signal })
      ).body.getReader();
      while (!(await reader.read()).done) {
        clearTimeout(watchdog);
        watchdog = setTimeout(hangUp, SILENCE_MS);
        await changed();
        connected(true);
      }
    } finally {
      clearTimeout(watchdog);
      hangUp();
    }
  }
}
