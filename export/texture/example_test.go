package texture_test

import (
	"fmt"
	"image"
	"image/color"
	"log"
	"os"
	"strings"

	"cubber/export/texture"
)

func ExampleDecode() {
	const xpm = `static char *wall[] = {"2 1 2 1", "a c red", "b c None", "ab"};`
	t, err := texture.Decode(strings.NewReader(xpm))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(t.Format, t.Image.Rect.Size(), t.Image.NRGBAAt(0, 0))
	// Output: xpm (2,1) {255 0 0 255}
}

func ExampleEncode() {
	img := image.NewNRGBA(image.Rect(0, 0, 2, 1))
	img.SetNRGBA(0, 0, color.NRGBA{R: 0xFF, A: 0xFF})
	if err := texture.Encode(os.Stdout, texture.Scale(img, 4, 2), texture.XPM); err != nil {
		log.Fatal(err)
	}
	// Output:
	// /* XPM */
	// static char *texture[] = {
	// "4 2 2 1",
	// "0 c #FF0000",
	// "1 c None",
	// "0011",
	// "0011",
	// };
}
