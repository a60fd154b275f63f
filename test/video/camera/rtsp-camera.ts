import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { onTestFinished } from 'vitest';
import { encode } from '../media.ts';

const TRACKS = [
  'v=0\r\no=- 0 0 IN IP4 127.0.0.1\r\ns=Camera\r\nc=IN IP4 127.0.0.1\r\nt=0 0',
  'm=video 0 RTP/AVP 96\r\na=rtpmap:96 H264/90000\r\na=control:video',
  'm=audio 0 RTP/AVP 0\r\na=control:audio\r\n',
].join('\r\n');

/** Thirty frames, with a report of the camera's wall clock before each ten. That clock steps back a minute each time. */
function* packets() {
  const frames = encode({ frames: 30, settings: { tune: 'zerolatency' } }).packets;
  let sequence = 0;
  for (const [number, { data }] of frames.entries()) {
    const ticks = 3000 * (number + 1);
    if (number % 10 === 0) {
      const report = Buffer.from('80c80006'.padEnd(56, '0'), 'hex');
      report.writeUInt32BE(3e9 - 6 * number, 8);
      report.writeUInt32BE(ticks, 16);
      yield { channel: 1, bytes: report };
    }
    const units = data.toString('latin1').replaceAll('\0\0\0\x01', '\0\0\x01').split('\0\0\x01').slice(1);
    for (const [at, unit] of units.entries()) {
      const header = Buffer.alloc(12);
      header.writeUInt16BE(at === units.length - 1 ? 0x80e0 : 0x8060);
      header.writeUInt16BE(++sequence, 2);
      header.writeUInt32BE(ticks, 4);
      yield { channel: 0, bytes: Buffer.concat([header, Buffer.from(unit, 'latin1')]) };
    }
  }
}

/** A network camera with a microphone, on loopback. `speaks` is `UDP` or `both`. */
export async function rtspCamera(speaks) {
  const setUp = [];
  const udp = createSocket('udp4').bind(0, '127.0.0.1');
  const server = createServer((socket) => {
    let port = 0;
    socket.on('error', () => {});
    socket.on('data', (bytes) => {
      const request = `${bytes}`;
      const [, method, track] = /^([A-Z]+) \S*?(\w*) RTSP/.exec(request) ?? [];
      const header = (name) => new RegExp(`${name}: (.*)`).exec(request)?.[1];
      const reply = (status, more = '\r\n') =>
        socket.write(`RTSP/1.0 ${status}\r\nCSeq: ${header('CSeq')}\r\nSession: 1\r\n${more}`);
      if (method === 'DESCRIBE') return reply('200 OK', `Content-Length: ${TRACKS.length}\r\n\r\n${TRACKS}`);
      if (method === 'SETUP') {
        const transport = header('Transport');
        const isTcp = transport.includes('TCP');
        if (isTcp && speaks === 'UDP') return reply('461 Unsupported Transport');
        setUp.push(`${track} ${isTcp ? 'TCP' : 'UDP'}`);
        port ||= Number(/client_port=(\d+)/.exec(transport)?.[1]);
        const own = udp.address().port;
        return reply('200 OK', `Transport: ${transport}${isTcp ? '' : `;server_port=${own}-${own}`}\r\n\r\n`);
      }
      if (method) reply('200 OK');
      if (method !== 'PLAY') return;
      for (const { channel, bytes } of packets()) {
        if (port) udp.send(bytes, port + channel, '127.0.0.1');
        else socket.write(Buffer.concat([Buffer.of(0x24, channel, bytes.length >> 8, bytes.length), bytes]));
      }
    });
  }).listen(0, '127.0.0.1');
  await Promise.all([once(server, 'listening'), once(udp, 'listening')]);
  onTestFinished(() => {
    server.close();
    udp.close();
  });
  return { url: `rtsp://127.0.0.1:${server.address().port}/stream`, setUp };
}
