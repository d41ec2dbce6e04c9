package wavfile

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// tones lists the files named KIND-RATE-CHANNELS.wav. SoX and FFmpeg wrote them: 11 ms at
// half the full level, of 440 Hz on the left and 660 Hz on the right.
func tones(t testing.TB) []string {
	paths, _ := filepath.Glob("testdata/*-*-*.wav")
	if len(paths) == 0 {
		t.Fatal("there are no files")
	}
	return paths
}

func contentOf(t testing.TB, path string) []byte {
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestFilesAsProgramsSaveThemGiveTheirTone(t *testing.T) {
	for _, path := range tones(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			clip, err := Read(path)
			if err != nil {
				t.Fatal(err)
			}
			if !strings.HasSuffix(path, "-"+strconv.Itoa(clip.Rate)+"-"+strconv.Itoa(clip.Channels)+".wav") || math.Abs(float64(clip.Frames())-0.0111*float64(clip.Rate)) > 1 {
				t.Fatalf("%d frames of %d channels at %d Hz", clip.Frames(), clip.Channels, clip.Rate)
			}
			tolerance := 0.0001
			if strings.Contains(path, "8bit") {
				tolerance = 0.005
			}
			for i, sample := range clip.Samples {
				hertz, seconds := []float64{440, 660}[i%clip.Channels], float64(i/clip.Channels)/float64(clip.Rate)
				if want := 0.5 * math.Sin(2*math.Pi*hertz*seconds); math.Abs(float64(sample)-want) > tolerance {
					t.Fatalf("sample %d is %v, want %v", i, sample, want)
				}
			}
		})
	}
}

func TestOtherChunksAreSkippedWhateverTheirSize(t *testing.T) {
	plain := contentOf(t, "testdata/16bit-22050-1.wav")
	want, _ := decode(plain)
	got, err := decode(slices.Concat(plain[:12], []byte("LIST\x03\x00\x00\x00odd\x00"), plain[12:], []byte("id3 \xFF\x00\x00\x00cut")))
	if err != nil || !slices.Equal(got.Samples, want.Samples) {
		t.Errorf("the sound differs: %v", err)
	}
}

func TestAFileThatIsCutOffAnywhereSaysSo(t *testing.T) {
	whole := contentOf(t, "testdata/tagged-8000-1.wav")
	for size := 4; size < len(whole); size++ {
		if _, err := decode(whole[:size]); err != errCutOff {
			t.Errorf("the first %d bytes give %v", size, err)
		}
	}
}

func TestWhatCannotBePlayedGivesItsCause(t *testing.T) {
	folder := t.TempDir()
	write := func(name string, content []byte, size int) string {
		path := filepath.Join(folder, name)
		if os.WriteFile(path, content, 0o600) != nil || os.Truncate(path, int64(max(size, len(content)))) != nil {
			t.Fatal("cannot write", path)
		}
		return path
	}
	plain := contentOf(t, "testdata/16bit-22050-1.wav")
	for path, want := range map[string]string{
		"testdata/mp3.wav":      "MP3",
		"testdata/adpcm.wav":    "compressed",
		"testdata/mulaw.wav":    "compressed",
		"testdata/surround.wav": "6 channels",
		"testdata/missing.wav":  "no such file",
		"testdata":              "folder",

		write("empty", nil, 0):                                                      "empty",
		write("text", []byte("<html>Not found</html>"), 0):                          "not a WAV file",
		write("huge", plain, 65<<20):                                                "64 MiB",
		write("no-sound", slices.Concat(plain[:40], make([]byte, 4)), 0):            "no sound",
		write("no-rate", slices.Concat(plain[:24], make([]byte, 4), plain[28:]), 0): "damaged",
	} {
		if _, err := Read(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", path, err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, path := range tones(f) {
		f.Add(contentOf(f, path))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		clip, err := decode(file)
		if err != nil {
			return
		}
		if clip.Rate <= 0 || clip.Channels > 2 || clip.Frames() == 0 || len(clip.Samples) > len(file) {
			t.Fatalf("%d samples of %d channels at %d Hz", len(clip.Samples), clip.Channels, clip.Rate)
		}
		if slices.ContainsFunc(clip.Samples, func(sample float32) bool { return !(sample >= -1 && sample <= 1) }) {
			t.Fatal("a sample is out of range")
		}
	})
}
