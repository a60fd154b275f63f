import { useEffect, useState } from 'preact/hooks';
import { type Live, setUpSecondsLeft, useCues } from '../live.ts';

/** A pea whistle: two close, shrill tones, warbling as the pea goes round. */
const WHISTLE = { hertz: [2750, 2950], warbleHertz: 38, warbleDepthHertz: 110, seconds: 0.55, loudness: 0.3 };
const BEEP = { hertz: 880, seconds: 0.09, loudness: 0.25 };
const BUZZER_SECONDS = 0.7;

let audio: AudioContext | undefined;
let hasSpoken = false;

function beep(audio: AudioContext, inSeconds: number, seconds = BEEP.seconds): OscillatorNode {
  const tone = new OscillatorNode(audio, { frequency: BEEP.hertz });
  tone.connect(new GainNode(audio, { gain: BEEP.loudness })).connect(audio.destination);
  tone.start(audio.currentTime + inSeconds);
  tone.stop(audio.currentTime + inSeconds + seconds);
  return tone;
}

/** A beep on each whole second that is left, and then the whistle. */
function soundSnapRun(audio: AudioContext, secondsLeft: number): void {
  for (let left = Math.floor(secondsLeft); left > 0; left--) beep(audio, secondsLeft - left);
  blowWhistle(audio, secondsLeft);
}

function blowWhistle(audio: AudioContext, inSeconds = 0): void {
  const start = audio.currentTime + inSeconds;
  const end = start + WHISTLE.seconds;
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setTargetAtTime(WHISTLE.loudness, start, 0.005).setTargetAtTime(0, end - 0.1, 0.02);
  volume.connect(audio.destination);
  const pea = new OscillatorNode(audio, { frequency: WHISTLE.warbleHertz });
  const warble = pea.connect(new GainNode(audio, { gain: WHISTLE.warbleDepthHertz }));
  const tones = WHISTLE.hertz.map((frequency) => new OscillatorNode(audio, { frequency }));
  for (const tone of tones) {
    warble.connect(tone.frequency);
    tone.connect(volume);
  }
  for (const oscillator of [pea, ...tones]) {
    oscillator.start(start);
    oscillator.stop(end);
  }
}

function say(text: string): void {
  const speech = new SpeechSynthesisUtterance(text);
  // A voice that is not local sends the text away, and is silent without a network.
  const voices = speechSynthesis.getVoices().filter(({ localService, lang }) => localService && lang.startsWith('en'));
  speech.voice = voices.find((voice) => voice.default) ?? voices[0] ?? null;
  speech.lang = 'en-US';
  speech.rate = 1.1;
  speechSynthesis.speak(speech);
}

/** Blows the whistle and speaks the calls. Returns false while the browser holds sound back until a tap or a key. */
export function useSound(live: Live, wanted: { whistle: boolean; voice: boolean }): boolean {
  const [isAllowed, setAllowed] = useState(true);
  useEffect(() => {
    audio ??= new AudioContext();
    const allow = (): void => {
      audio?.resume();
      // iOS lets a page speak only once it has done so inside a tap.
      if (!hasSpoken) window.speechSynthesis?.speak(new SpeechSynthesisUtterance(''));
      hasSpoken = true;
      setAllowed(true);
    };
    setAllowed(navigator.userActivation?.hasBeenActive ?? true);
    audio.resume();
    const listening = new AbortController();
    for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, allow, { signal: listening.signal });
    return () => {
      listening.abort();
      window.speechSynthesis?.cancel();
    };
  }, []);

  const setUpLeft = wanted.whistle && setUpSecondsLeft(live);
  useEffect(() => {
    const buzzer = setUpLeft && audio?.state === 'running' ? beep(audio, setUpLeft, BUZZER_SECONDS) : undefined;
    return () => buzzer?.disconnect();
  }, [setUpLeft]);

  useCues(live, (cue) => {
    // A whistle that waited for permission would be blown in the middle of some later play.
    if (wanted.whistle && audio?.state === 'running') {
      if (cue.kind === 'whistle') blowWhistle(audio);
      if (cue.kind === 'snap-run') soundSnapRun(audio, cue.seconds - cue.agoSeconds);
    }
    if (cue.kind !== 'announce' || !wanted.voice || !window.speechSynthesis) return;
    if (cue.interrupts) speechSynthesis.cancel();
    say(cue.text);
  });
  return isAllowed || !(wanted.whistle || wanted.voice);
}
