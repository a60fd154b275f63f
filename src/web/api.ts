import { useEffect, useState } from 'preact/hooks';
import type { z } from 'zod';
import { Refusal } from '../refusal.ts';
import type { Api } from '../server/api.ts';

type Part<Name extends keyof Api, Key extends 'params' | 'query' | 'body'> = [NonNullable<Api[Name][Key]>] extends [
  never,
]
  ? unknown
  : Record<Key, z.input<NonNullable<Api[Name][Key]>>>;

type Input<Name extends keyof Api> = Part<Name, 'params'> & Part<Name, 'query'> & Part<Name, 'body'>;
type Arguments<Name extends keyof Api> = unknown extends Input<Name> ? [] : [Input<Name>];
export type Reply<Name extends keyof Api> = Awaited<ReturnType<Api[Name]['handle']>>;

type LooseInput = { params?: Record<string, unknown>; query?: Record<string, unknown>; body?: unknown };

const UNREACHABLE = 'refn is not answering. Check that it is still running, then try again.';

/** A route's address, for a link or a picture. */
export function apiUrl<Name extends keyof Api>(name: Name, ...input: Arguments<Name>): string {
  const { params = {}, query = {} } = (input.at(0) ?? {}) as LooseInput;
  const path = name.split(' ')[1]!.replace(/:(\w+)/g, (_, key: string) => encodeURIComponent(`${params[key]}`));
  const given = Object.entries(query).flatMap(([key, value]) => (value === undefined ? [] : [[key, `${value}`]]));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

/** Calls a route. Its failure is a `Refusal` with the server's reason, shown as a toast unless it is caught. */
export async function api<Name extends keyof Api>(name: Name, ...input: Arguments<Name>): Promise<Reply<Name>> {
  return (await fetchApi(name, ...input)).json();
}

/** The same, for a route that answers with a picture or a file. */
export async function fetchApi<Name extends keyof Api>(name: Name, ...input: Arguments<Name>): Promise<Response> {
  const { body } = (input.at(0) ?? {}) as LooseInput;
  const response = await fetch(apiUrl(name, ...input), {
    method: name.split(' ')[0],
    ...(body !== undefined && { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } }),
  }).catch(() => {
    throw new Refusal(UNREACHABLE);
  });
  if (!response.ok) throw new Refusal((await response.json()).error);
  return response;
}

/** Sends a file to a route that calls `saveUpload`. A refusal's cause is its status. `fetch` cannot report an upload's progress. */
export function upload<Name extends keyof Api>(
  file: Blob,
  { onProgress, signal }: { onProgress?: (fraction: number) => void; signal?: AbortSignal },
  name: Name,
  ...input: Arguments<Name>
): Promise<Reply<Name>> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(name.split(' ')[0]!, apiUrl(name, ...input));
    request.setRequestHeader('content-type', 'application/octet-stream');
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total);
    request.onload = () =>
      request.status < 400
        ? resolve(request.response)
        : reject(new Refusal(request.response.error, { cause: request.status }));
    request.onerror = () => reject(new Refusal(UNREACHABLE));
    request.onabort = () => reject(new Refusal('The upload was cancelled.'));
    signal?.addEventListener('abort', () => request.abort());
    request.send(file);
  });
}

export interface Loaded<Value> {
  readonly value?: Value;
  readonly error?: string;
  reload(): void;
}

/** Reads a route when a component appears, and again whenever its address changes. */
export function useApi<Name extends keyof Api>(name: Name, ...input: Arguments<Name>): Loaded<Reply<Name>> {
  const [result, setResult] = useState<{ value?: Reply<Name>; error?: string }>({});
  const [reloads, setReloads] = useState(0);
  useEffect(() => {
    let isCurrent = true;
    api(name, ...input).then(
      (value) => isCurrent && setResult({ value }),
      (error: Error) => isCurrent && setResult({ error: error.message }),
    );
    return () => {
      isCurrent = false;
    };
  }, [apiUrl(name, ...input), reloads]);
  return { ...result, reload: () => setReloads((count) => count + 1) };
}
