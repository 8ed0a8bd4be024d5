// The PC speaker: one square wave at a time.

const LEVEL = 0.07;
const FLAT = -3; // a filter's resonance in decibels, at which it has no peak
const REST_AFTER_MS = 10_000;

export class Speaker {
  /** @type {AudioContext | undefined} */
  context;
  /** @type {OscillatorNode | undefined} */
  voice;
  restTimer = 0;

  // iOS starts audio only inside a tap or a key press.
  wake() {
    if (typeof AudioContext === "undefined") return;
    this.context ??= new AudioContext();
    this.context.resume().catch(() => {});
    clearTimeout(this.restTimer);
    this.restTimer = setTimeout(() => this.context?.suspend(), REST_AFTER_MS); // or it never stops working
  }

  /**
   * @param {number[][]} notes Each is hertz and seconds, and 0 hertz is a rest.
   * @param {number[]} band The lowest and the highest hertz that the speaker's cone can make.
   */
  play(notes, [lowest, highest]) {
    if (!this.context || !notes.length) return;
    this.wake();
    this.voice?.stop();
    const voice = (this.voice = new OscillatorNode(this.context, { type: "square" }));
    const volume = new GainNode(this.context, { gain: 0 });
    let time = this.context.currentTime + 0.01;
    for (const [hertz, seconds] of notes) {
      if (hertz) voice.frequency.setValueAtTime(hertz, time);
      volume.gain.setValueAtTime(hertz ? LEVEL : 0, time);
      time += seconds;
    }
    const noBass = new BiquadFilterNode(this.context, { type: "highpass", frequency: lowest, Q: FLAT });
    const noTreble = new BiquadFilterNode(this.context, { type: "lowpass", frequency: highest, Q: FLAT });
    voice.connect(volume).connect(noBass).connect(noTreble).connect(this.context.destination);
    voice.start();
    voice.stop(time);
  }
}
