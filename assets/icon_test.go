package assets

import (
	"regexp"
	"testing"
)

func TestIconsAreDistinctAndCanBeRecoloured(t *testing.T) {
	filledPathsOnly := regexp.MustCompile(
		`^<svg [^>]*viewBox="0 0 24 24">(\s*<path fill="#000000" d="[^"]+"/>)+\s*</svg>\n$`)
	names := []IconName{
		IconNew, IconOpen, IconSave, IconUndo, IconRedo, IconBrush, IconErase, IconFill,
		IconLine, IconRectangle, IconEllipse, IconRoom, IconPicker, IconSelect, IconWand, IconResize,
		IconGenerate, IconExport, IconPlay, IconZoomIn, IconZoomOut, IconFit, IconDice, IconFolder,
		IconTextures, IconCamera, IconScale, IconFix, IconPass, IconFail, IconWarning, IconPending,
	}
	owners := map[string]IconName{}
	for _, name := range names {
		svg := string(Icon(name))
		if !filledPathsOnly.MatchString(svg) {
			t.Errorf("%s is not a 24×24 SVG of black filled paths: %q", name, svg)
		}
		if owner, taken := owners[svg]; taken {
			t.Errorf("%s looks like %s", name, owner)
		}
		owners[svg] = name
	}
}

func TestUnknownIconIsNil(t *testing.T) {
	if svg := Icon("teapot"); svg != nil {
		t.Errorf("got %q", svg)
	}
}
