import { t } from "../words/web.js";
import { send } from "./server.js";
import { language, sentence } from "./words.js";

/** A refusal by the server, or, with status 0, no answer at all. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} code
   * @param {string} message
   */
  constructor(status, code, message) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/**
 * Calls the site's JSON API, signed in by the page's cookie.
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} path
 * @param {unknown} [body] sent as JSON, unless it is a file
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function request(method, path, body, signal) {
  const isFile = body instanceof Blob;
  const headers = new Headers({ "accept-language": language });
  if (!isFile && body !== undefined) headers.set("content-type", "application/json");
  let response;
  let text;
  try {
    response = await send(path, {
      method,
      signal,
      headers,
      body: isFile ? body : JSON.stringify(body),
    });
    text = await response.text();
  } catch {
    throw new ApiError(0, "unreachable", t("web-unreachable"));
  }
  const isJson = response.headers.get("content-type")?.includes("json");
  const answer = isJson ? JSON.parse(text) : null;
  if (response.ok) return answer;
  const message = answer?.message ?? t("web-failed", { status: response.status });
  throw new ApiError(response.status, answer?.error ?? "failed", message);
}

/** Whether the server answers at all, even if only to say that it is unwell. */
export const isReachable = (/** @type {AbortSignal} */ signal) =>
  request("GET", "/healthz", undefined, signal).then(
    () => true,
    ({ code }) => code !== "unreachable" && code !== "failed",
  );

/**
 * Like `request`, but first makes the visitor a guest if they are nobody yet.
 * @type {typeof request}
 */
export async function requestAsPlayer(...call) {
  try {
    return await request(...call);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    await request("POST", "/api/guests").catch((refusal) => {
      const next = location.pathname + location.search;
      if (refusal.code === "no_guests")
        location.assign(`/account?${new URLSearchParams({ next })}`);
      throw refusal;
    });
    return request(...call);
  }
}

/**
 * What went wrong, as a sentence for the page.
 * @param {unknown} error
 */
export function explain(error) {
  const message = error instanceof Error ? error.message : String(error);
  const startsWithCell = /^[a-z]\d/.test(message);
  const opening = startsWithCell ? message.charAt(0) : message.charAt(0).toUpperCase();
  return sentence(opening + message.slice(1));
}
