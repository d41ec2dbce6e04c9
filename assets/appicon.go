package assets

import (
	"bytes"
	"image/png"
)

const appIconSize = 256

// AppIcon returns the application's icon as a 256×256 PNG.
func AppIcon() []byte {
	var file bytes.Buffer
	// Encoding fails only for an empty picture or a failing writer.
	_ = png.Encode(&file, drawGrids(appIconSize/gridSize, "app-icon"))
	return file.Bytes()
}
