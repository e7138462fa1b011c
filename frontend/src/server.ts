/** Requests to prevlib/lab/server.py. */

import { URLExt } from "@jupyterlab/coreutils";
import { ServerConnection } from "@jupyterlab/services";

/** Throws a ResponseError if the server refuses, and another error if it does not answer. */
export async function askServer(address: string, request: RequestInit = {}): Promise<Response> {
  const settings = ServerConnection.makeSettings();
  const response = await ServerConnection.makeRequest(URLExt.join(settings.baseUrl, "prevlib/") + address, request, settings);
  if (!response.ok) throw await ServerConnection.ResponseError.create(response);
  return response;
}
