// The devices and modes are as node-av reports them on each system.
import { writeFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { attemptsFor } from '../../../src/video/camera/attempts.ts';
import { bestFirst } from '../../../src/video/camera/devices.ts';
import * as av from '../../../src/video/ffmpeg/ffmpeg.ts';
import { scratchFolder } from '../media.ts';

const file = scratchFolder();
afterEach(() => vi.restoreAllMocks());

const DEVICES = {
  linux: [
    { name: '/dev/video10', description: 'HD Webcam' },
    { name: '/dev/video2', description: 'Integrated Camera: Integrated C' },
  ],
  darwin: ['FaceTime HD Camera', 'HD Webcam', '4K Cam'].map((name) => ({ name, description: '0x14100000046d' })),
  win32: ['Integrated Camera', 'HD Webcam', 'HD Webcam'].map((name) => ({ name, description: '\\\\?\\usb#vid_046d' })),
};

function attemptsOn(platform, source, rates = [120]) {
  const microphone = { type: 'audio', name: 'HD Webcam', description: 'HD Webcam' };
  const devices = DEVICES[platform].map((device) => ({ ...device, type: 'video' }));
  vi.spyOn(av.Device, 'list').mockResolvedValue([microphone, ...devices]);
  const modes = rates.map((maxFrameRate) => ({ width: 1280, height: 720, maxFrameRate, pixelFormat: -1 }));
  vi.spyOn(av.Device, 'modes').mockResolvedValue(modes);
  return attemptsFor(source, platform);
}

test.each([
  ['linux', '1', { device: 'v4l2', url: '/dev/video1', options: { input_format: 'mjpeg' } }],
  ['linux', 'hd webcam', { url: '/dev/video10', name: 'HD Webcam' }],
  ['linux', '/dev/v4l/by-id/usb-cam', { url: '/dev/v4l/by-id/usb-cam' }],
  ['darwin', '0', { device: 'avfoundation', url: 'FaceTime HD Camera:none', options: { pixel_format: 'nv12' } }],
  ['darwin', '4K Cam', { url: '2:none' }],
  ['win32', 'HD Webcam', { device: 'dshow', url: 'video=HD Webcam', options: { rtbufsize: 2 ** 28 } }],
  ['win32', 'integrated', { url: 'video=Integrated Camera', options: { video_device_number: 0 } }],
  ['win32', '2', { url: 'video=HD Webcam', options: { video_device_number: 1 } }],
])('on %s, %s is asked for its highest rate first', async (platform, source, attempt) => {
  const [first] = await attemptsOn(platform, source, [30, 120, 60]);
  expect(first).toMatchObject(attempt);
  expect(first.options.framerate).toBeCloseTo(120, 2);
});

test.each([
  ['cam', 'that could be "Integrated Camera" or "HD Webcam"'],
  ['Brio', 'not connected (found: "Integrated Camera", "HD Webcam")'],
  ['7', 'not connected'],
])('%s names the cameras that there are', async (source, cause) => {
  await expect(attemptsOn('win32', source)).rejects.toThrow(cause);
});

test('a device that lists no modes is asked for the usual ones, and last for its own', async () => {
  const attempts = await attemptsOn('linux', '0', []);
  expect(attempts.map(({ options }) => options.framerate)).toEqual([120, 60, 30, undefined]);
});

/** The rate as FFmpeg's own parser reads the option, which every input shares. */
function asParsed(framerate) {
  writeFileSync(file('raw'), Buffer.alloc(6));
  const format = new av.FormatContext();
  const options = av.Dictionary.fromObject({ framerate, video_size: '2x2' });
  av.must(format.openInputSync(file('raw'), av.InputFormat.findInputFormat('rawvideo'), options), 'open');
  const { num, den } = format.streams[0].timeBase;
  format.closeInputSync();
  return den / num;
}

test.each([400_000, 333_333, 333_667, 200_000, 166_666, 166_667, 166_833, 111_111, 83_333, 41_666])(
  'a camera whose frames are %i ticks apart is asked for a rate that its system accepts',
  async (ticks) => {
    const rateOn = async (platform) => asParsed((await attemptsOn(platform, '0', [1e7 / ticks]))[0].options.framerate);
    // The tests that dshow.c and avfoundation.m make.
    expect(Math.floor(1e7 / (await rateOn('win32')) + 1e-9)).toBe(ticks);
    expect(Math.abs((await rateOn('darwin')) - 1e7 / ticks)).toBeLessThan(0.01);
  },
);

test.each([
  ['the rate before the size', '1280x720@60', '3840x2160@30 1920x1080@30 1280x720@60'],
  ['enough pixels before the rate', '1280x720@30', '640x480@120 1280x720@30'],
  ['a usable rate before all', '960x540@30raw', '1280x720@10raw 960x540@30raw 640x480@30raw'],
  ['more pixels at the same rate', '1920x1080@59.94', '1280x720@60 3840x2160@60 1920x1080@59.94'],
  ['fewer pixels where they must be encoded', '1280x720@30raw', '1920x1080@30raw 1280x720@30raw'],
  ['fewer pixels at a high rate', '1280x720@120', '1920x1080@120 1280x720@120'],
  ['the usual shape', '1280x720@30', '1920x1440@30 1440x2560@60 1280x720@30'],
])('the best mode has %s', (_, best, offered) => {
  const mode = (text) => {
    const [width, height, fps] = text.match(/[\d.]+/g).map(Number);
    return { width, height, fps, pixels: text.endsWith('raw') ? 'yuyv422' : null };
  };
  expect(bestFirst(offered.split(' ').map(mode))[0]).toEqual(mode(best));
});
