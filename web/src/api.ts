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

interface Options {
  body?: unknown;
  token?: string;
  /** A file comes back, which may take long. */
  slow?: boolean;
}

async function request<T>(path: string, options: Options, read: (response: Response) => Promise<T>): Promise<T> {
  const { body, token, slow } = options;
  let refusal: ApiError | undefined;
  try {
    const response = await fetch(`/api${path}`, {
      method: body === undefined ? "GET" : "POST",
      headers: { "Content-Type": "application/json", ...(token ? { Authorization: `Bearer ${token}` } : {}) },
      body: body instanceof Blob || body === undefined ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(body instanceof Blob || slow ? 600_000 : 15_000),
    });
    if (response.ok) return await read(response);
    refusal = new ApiError((await response.json()).error.message, response.status);
  } catch {
    // No answer, or one that is not ours.
  }
  throw refusal ?? new ApiError(UNREACHABLE, 0);
}

export const api = <T>(path: string, options: Options = {}): Promise<T> =>
  request(path, options, (response) => response.json());

export const fetchFile = (path: string, token?: string): Promise<Blob> =>
  request(path, { token, slow: true }, (response) => response.blob());

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function download(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
