// Plays the sounds that a game names. A browser allows that only after a key or a tap.

/** @import { Sound, Sounds } from "./types.js" */

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {Map<number, Promise<AudioBuffer | void>>} Each sound, by its address. */
  #buffers = new Map();
  /** @type {{address: number, gain: GainNode} | undefined} */
  #music;
  #state = { allowed: false, muted: false, playing: false };

  /** @type {(change: {allowed?: boolean, muted?: boolean, playing?: boolean}) => boolean} */
  set = (change) => {
    const { allowed, muted, playing } = Object.assign(this.#state, change);
    const audible = allowed && !muted && playing;
    if (audible && this.#buffers.size > 0) this.#context ??= new AudioContext();
    // The music stays where it is while the context is suspended.
    if (audible) this.#context?.resume();
    else this.#context?.suspend();
    return audible;
  };

  /**
   * @param {Sounds | undefined} sounds There are none while the game is paused.
   * @returns {boolean} Has the game ever made a sound?
   */
  play(sounds) {
    for (const sound of [...(sounds?.played ?? []), sounds?.music]) {
      if (!sound?.file) continue;
      const decoded = new OfflineAudioContext(1, 1, 48_000).decodeAudioData(sound.file);
      this.#buffers.set(sound.address, decoded.catch(console.error));
    }
    if (this.set({ playing: Boolean(sounds) }) && sounds && this.#context) {
      const { played, music } = sounds;
      for (const sound of played) this.#start(this.#context, sound, false);
      if (music?.address !== this.#music?.address) {
        this.#music?.gain.disconnect();
        this.#music = music && { ...music, gain: this.#start(this.#context, music, true) };
      }
      if (music && this.#music) this.#music.gain.gain.value = music.volume;
    }
    return this.#buffers.size > 0;
  }

  /** @returns {void} Stops every sound, and forgets the game. */
  clear() {
    this.#context?.close();
    this.#buffers.clear();
    [this.#context, this.#music] = [undefined, undefined];
  }

  /** @type {(context: AudioContext, sound: Sound, loop: boolean) => GainNode} */
  #start = (context, { address, volume }, loop) => {
    const gain = new GainNode(context, { gain: volume });
    gain.connect(context.destination);
    this.#buffers.get(address)?.then((buffer) => {
      if (context !== this.#context || !buffer) return;
      const source = new AudioBufferSourceNode(context, { buffer, loop });
      source.connect(gain);
      source.start();
    });
    return gain;
  };
}
