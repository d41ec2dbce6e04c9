// Package wavfile reads a user's WAV file into a clip.
package wavfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"slices"

	"github.com/go-audio/audio"
	"github.com/go-audio/wav"

	"cubber/internal/regularfile"
	"cubber/internal/sound/mix"
)

const (
	maxMiB           = 64
	minRate, maxRate = 1000, 768000
)

// The format tags of a WAV file that hold plain samples.
const (
	wholeNumbers = 1
	floats       = 3
)

var (
	errCutOff     = errors.New("the file is cut off before its end")
	errDamaged    = errors.New("its header is damaged")
	errCompressed = errors.New("its sound is compressed; save it as a 16-bit PCM WAV file")
)

// Read loads a file. An error gives the cause in words that can follow "because", and does not repeat the path.
func Read(path string) (*mix.Clip, error) {
	file, err := regularfile.Read(path, maxMiB<<20)
	switch {
	case errors.Is(err, regularfile.ErrTooLarge):
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", maxMiB)
	case errors.Is(err, fs.ErrNotExist):
		return nil, errors.New("there is no such file")
	case errors.Is(err, fs.ErrPermission):
		return nil, errors.New("you do not have permission to read it")
	case err != nil:
		return nil, err
	}
	return decode(file)
}

func decode(file []byte) (*mix.Clip, error) {
	if err := checkKind(file); err != nil {
		return nil, err
	}
	format, data, err := soundChunks(file)
	if err != nil {
		return nil, err
	}
	decoder := wav.NewDecoder(bytes.NewReader(slices.Concat(file[:riffHeaderSize], chunk("fmt ", format), chunk("data", data))))
	if decoder.FwdToPCM() != nil || decoder.PCMChunk == nil {
		return nil, errDamaged
	}
	tag, bits := formatTag(format), int(decoder.BitDepth)
	clip := &mix.Clip{Rate: int(decoder.SampleRate), Channels: int(decoder.NumChans)}
	switch {
	case tag != wholeNumbers && tag != floats:
		return nil, errCompressed
	case clip.Channels > 2:
		return nil, fmt.Errorf("it has %d channels; save it as mono or stereo", clip.Channels)
	case clip.Channels == 0 || clip.Rate < minRate || clip.Rate > maxRate:
		return nil, errDamaged
	case tag == wholeNumbers && !slices.Contains([]int{8, 16, 24, 32}, bits), tag == floats && bits != 32 && bits != 64:
		return nil, fmt.Errorf("its samples have %d bits; save it as a 16-bit PCM WAV file", bits)
	case frameSize(format) != clip.Channels*bits/8:
		return nil, errDamaged
	case len(data) < frameSize(format):
		return nil, errors.New("it has no sound in it")
	}
	clip.Samples = make([]float32, len(data)/frameSize(format)*clip.Channels)
	if tag == floats {
		convertFloats(data, bits, clip.Samples)
	} else if convertWholeNumbers(decoder, clip.Samples) != nil {
		return nil, errCutOff
	}
	return clip, nil
}

// checkKind names the formats that people rename to .wav.
func checkKind(file []byte) error {
	starts := func(mark string) bool { return bytes.HasPrefix(file, []byte(mark)) }
	switch {
	case len(file) == 0:
		return errors.New("the file is empty")
	case starts("ID3"), starts("\xFF\xFB"), starts("\xFF\xF3"), starts("\xFF\xE3"):
		return errors.New("it is an MP3 file; convert it to WAV")
	case starts("OggS"):
		return errors.New("it is an Ogg file; convert it to WAV")
	case starts("fLaC"):
		return errors.New("it is a FLAC file; convert it to WAV")
	case starts("RIFX"), starts("RF64"):
		return errors.New("it is a rare kind of WAV file; save it as a 16-bit PCM WAV file")
	case starts("RIFF") && len(file) < riffHeaderSize:
		return errCutOff
	case !starts("RIFF") || string(file[8:riffHeaderSize]) != "WAVE":
		return errors.New("it is not a WAV file")
	}
	return nil
}

func convertWholeNumbers(decoder *wav.Decoder, samples []float32) error {
	full, zero := float32(int64(1)<<(decoder.BitDepth-1)), 0
	if decoder.BitDepth == 8 { // These alone have no sign.
		zero = 128
	}
	numbers := make([]int, 4096)
	for block := range slices.Chunk(samples, len(numbers)) {
		if _, err := decoder.PCMBuffer(&audio.IntBuffer{Data: numbers[:len(block)]}); err != nil {
			return err
		}
		for i := range block {
			block[i] = float32(numbers[i]-zero) / full
		}
	}
	return nil
}

// convertFloats does what the library does not. One wild value would spoil the whole mix, so none gets through.
func convertFloats(data []byte, bits int, samples []float32) {
	for i := range samples {
		value := float64(math.Float32frombits(binary.LittleEndian.Uint32(data[4*i:])))
		if bits == 64 {
			value = math.Float64frombits(binary.LittleEndian.Uint64(data[8*i:]))
		}
		if !math.IsNaN(value) {
			samples[i] = float32(max(-1, min(value, 1)))
		}
	}
}
