package generate_test

import (
	"testing"

	"cubber/model/generate"
)

func benchmark(o generate.Options) func(*testing.B) {
	return func(b *testing.B) {
		for b.Loop() {
			if _, err := generate.Level(b.Context(), blank(ber), o); err != nil {
				b.Fatal(err)
			}
		}
	}
}

// Ten times the cells should take at most twelve times as long.
func BenchmarkSidewinder(b *testing.B) {
	b.Run("1x", benchmark(options(317, 317, 1)))
	b.Run("10x", benchmark(options(1003, 1003, 1)))
}

func BenchmarkLevel1001(b *testing.B) {
	for _, a := range generate.Algorithms() {
		b.Run(string(a), benchmark(using(a, 1001, 1001, 1)))
	}
}
