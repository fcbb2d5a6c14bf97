export class ApiError extends Error {
  /** Status 0 means that the server could not be reached. */
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

const UNREACHABLE = "The table cannot be reached. Check that Rushlight is running and that you are on its network.";

export async function api<T>(path: string, options: { body?: unknown; token?: string } = {}): Promise<T> {
  const { body, token } = options;
  let response: Response;
  try {
    response = await fetch(`/api${path}`, {
      method: body === undefined ? "GET" : "POST",
      headers: { "Content-Type": "application/json", ...(token ? { Authorization: `Bearer ${token}` } : {}) },
      body: body instanceof Blob || body === undefined ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(body instanceof Blob || path.endsWith("/export") ? 600_000 : 15_000),
    });
  } catch {
    throw new ApiError(UNREACHABLE, 0);
  }
  const reply = await response.json().catch(() => undefined);
  if (response.ok && reply !== undefined) return reply;
  throw reply?.error ? new ApiError(reply.error.message, response.status) : new ApiError(UNREACHABLE, 0);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
