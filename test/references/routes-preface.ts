import { MAX_BACKLOG_BYTES, MAX_BACKLOG_SECONDS } from '../../src/server/analysis/backlog.ts';
import {
  MAX_BODY_BYTES,
  MAX_JSON_MESSAGE_BYTES,
  MAX_MESSAGE_BYTES,
  MAX_MESSAGES_PER_WINDOW,
  MAX_REQUESTS_PER_WINDOW,
  MAX_UPLOAD_BYTES,
  RATE_WINDOW_MS,
} from '../../src/server/limits.ts';
import { MAX_CLIP_BYTES } from '../../src/server/live/footage/chunk-buffer.ts';
import { MAX_PHOTO_PIXELS, MAX_VIDEO_PIXELS } from '../../src/video/limits.ts';

const megapixels = (pixels) => `${Math.floor(pixels / 1e6)} megapixels`;
const megabytes = (bytes) => `${bytes / 2 ** 20} MB`;
const rate = (count) => `${count} in ${RATE_WINDOW_MS / 1000} s`;

/** What holds for every route. */
export const PREFACE = `# Routes

\`refn serve\` answers on \`http://127.0.0.1:7336/\`. Requests and replies are JSON unless a row says otherwise, and a field
marked ° is optional. This page is printed by \`npm run docs\` from the routes under \`src/server/\`, whose zod schemas also
type the pages' client.

A change is on the disk before it is answered. The routes that enter, time, answer, overrule and undo reply with the game
as it then stands. \`events\` are the rules engine's. Send the \`revision\` you last saw, and two screens doing the same thing
count once. \`:aide\` is \`apba\` or \`blood-bowl\`.

\`\`\`sh
id=$(curl -s localhost:7336/api/games --json '{}' | jq -r .id)
curl -s localhost:7336/api/games/$id/enter --json '{"events":[{"type":"toss","winner":"home"}]}' | jq .state.next
\`\`\`

## Who may ask

| Check | Refused with |
| --- | --- |
| The server listens on 127.0.0.1 only, until it is given \`--lan\` or asked to listen for phones. | No connection |
| \`Host\` is \`localhost\`, \`127.0.0.1\` or \`[::1]\`; with \`--lan\` or over HTTPS, also this machine's IPv4 addresses and name. | 403 |
| \`Origin\`, if sent, is the server's own. Another site may link to a page, but cannot fetch or frame anything. | 403 |
| With \`--lan\` or over HTTPS, every request carries the pairing secret, as \`?pair=SECRET\` or in the cookie which that sets. This machine is no exception. | 401 |

The checks apply to WebSockets too. The secret is in \`pairing-secret\` in the data folder and lasts through a restart;
delete the file and restart to unpair every screen. \`--lan\` is plain HTTP, so use it only on a network you trust.

Each socket is also served as server-sent events at its path plus \`/relay\`, with messages posted back: see
\`src/server/relay/wire.ts\`.

## Failures

A failure is \`{"error": "one line for a person"}\`.

| Status | Meaning |
| --- | --- |
| 400 | The request does not fit the route's schema. The field is named. |
| 404 | No such route, game, season, table or match. |
| 409 | The game has changed since the \`revision\` sent, or is in use. |
| 413, 429 | Over a limit. |
| 422 | Refused: by the rules, with the rule's id, or because a file is damaged or cannot be written. Nothing has changed. |
| 507 | The disk filled during an upload. |

A socket is sent \`{"kind": "refused", "error": "…"}\` and then closed.

## Limits

| What | Limit | For comparison |
| --- | --- | --- |
| A video's picture | ${megapixels(MAX_VIDEO_PIXELS)} | 4K is 8.3. |
| A photo | ${megapixels(MAX_PHOTO_PIXELS)} | |
| An upload | ${MAX_UPLOAD_BYTES / 2 ** 30} GB, refused by its \`Content-Length\` before it is read | Three hours of 4K at 400 MB a minute is 72 GB. |
| A JSON request | ${megabytes(MAX_BODY_BYTES)} | |
| A socket message | ${MAX_JSON_MESSAGE_BYTES / 1024} kB of JSON, or a frame of ${megabytes(MAX_MESSAGE_BYTES)}, past which the socket closes with code 1009 | An uncompressed 4K frame is 12 MB. |
| Requests from one address | ${rate(MAX_REQUESTS_PER_WINDOW)} | Stepping through 60 frames a second is 600. |
| Messages on one socket | ${rate(MAX_MESSAGES_PER_WINDOW)} | A 240 fps camera sends 2400. |
| Live video waiting to be studied | ${MAX_BACKLOG_SECONDS} s or ${megabytes(MAX_BACKLOG_BYTES)}; past that it is dropped, and the screen says so | |
| One play's clip | ${megabytes(MAX_CLIP_BYTES)}; a longer one loses its start | |

An upload is the file's bytes, sent as \`application/octet-stream\`.`;
