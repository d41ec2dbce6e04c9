package texture

import (
	_ "embed"
	"image/color"
	"strings"
	"sync"
)

//go:embed x11_colours.txt
var x11Table string

// x11Colours is built on first use and never changes.
var x11Colours = sync.OnceValue(func() map[string]color.NRGBA {
	colours := map[string]color.NRGBA{"none": {}}
	for entry := range strings.Lines(x11Table) {
		fields := strings.Split(strings.TrimSpace(entry), ",")
		if colour, ok := parseXPMHex([]byte(fields[0])); ok {
			for _, name := range fields[1:] {
				colours[name] = colour
			}
		}
	}
	return colours
})

// x11Colour looks up a name in lower case.
func x11Colour(name string) (color.NRGBA, bool) {
	colour, ok := x11Colours()[name]
	return colour, ok
}
