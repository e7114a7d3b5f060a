// Sounds the pitch that is measured at the piezo's pin.
const VOLUME = 0.05;
/** Seconds. A sudden edge would click. */
const FADE = 0.004;

export class Speaker {
    private audio?: { context: AudioContext; wave: OscillatorNode; volume: GainNode };
    private hz = 0;

    /** A browser allows sound only once the user has touched the page. */
    wake(): void {
        if (!this.audio) {
            const context = new AudioContext();
            const wave = new OscillatorNode(context, { type: "square" });
            const volume = new GainNode(context, { gain: 0 });
            wave.connect(volume).connect(context.destination);
            wave.start();
            this.audio = { context, wave, volume };
        }
        void this.audio.context.resume();
    }

    /** 0 is silence. */
    sound(hz: number): void {
        if (!this.audio || hz === this.hz) return;
        this.hz = hz;
        const { context, wave, volume } = this.audio;
        if (hz !== 0) wave.frequency.value = hz;
        volume.gain.setTargetAtTime(hz === 0 ? 0 : VOLUME, context.currentTime, FADE);
    }
}
