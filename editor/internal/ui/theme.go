// Package ui is the editor's look and its small widgets. They differ from
// Fyne's in two ways: they hand on the keys that they do not use, so that Esc,
// Enter and F5 work wherever the focus is, and they redraw only when they change.
package ui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/font/gofont/gomono"

	"cubber/assets"
)

// The theme's colours.
const (
	Panel   = theme.ColorNameBackground
	Ink     = theme.ColorNameForeground
	Accent  = theme.ColorNamePrimary
	Bad     = theme.ColorNameError
	Warning = theme.ColorNameWarning
	Good    = theme.ColorNameSuccess
	Rule    = theme.ColorNameSeparator
	Raised  = theme.ColorNameButton
	Well    = theme.ColorNameInputBackground
	Muted   = theme.ColorNamePlaceHolder

	Backdrop fyne.ThemeColorName = "backdrop" // It lies behind the grid.
	scrim    fyne.ThemeColorName = "scrim"    // It darkens the window behind a dialog.
)

// Theme is Cubber's look.
type Theme struct{ Light bool }

// Color implements fyne.Theme.
func (t Theme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	pick := func(dark, light uint32) color.Color {
		if t.Light {
			dark = light
		}
		return color.NRGBA{uint8(dark >> 24), uint8(dark >> 16), uint8(dark >> 8), uint8(dark)}
	}
	switch name {
	case Panel, theme.ColorNameHeaderBackground:
		return pick(0x222536FF, 0xF5F4F8FF)
	case Backdrop:
		return pick(0x151722FF, 0xDCDBE5FF)
	case theme.ColorNameMenuBackground, theme.ColorNameOverlayBackground:
		return pick(0x2A2E42FF, 0xFFFFFFFF)
	case Raised:
		return pick(0x363B54FF, 0xE4E3EDFF)
	case Well, theme.ColorNameDisabledButton:
		return pick(0x1A1C2AFF, 0xFFFFFFFF)
	case theme.ColorNameInputBorder:
		return pick(0x5F668AFF, 0x9E9DB2FF)
	case Rule:
		return pick(0x3A3F58FF, 0xCFCEDBFF)
	case Ink:
		// A hair short of opaque: Fyne's menus show keys at the low byte of 95 % of this
		// alpha, which for 0xFFFF is next to invisible.
		r, g, b, _ := pick(0xE8E9F3FF, 0x23243AFF).RGBA()
		return color.RGBA64{uint16(r), uint16(g), uint16(b), 65390}
	case Muted:
		return pick(0x9A9FBAFF, 0x66677FFF)
	case theme.ColorNameDisabled:
		return pick(0x5C617CFF, 0xADADBEFF)
	case Accent, theme.ColorNameHyperlink:
		return pick(0x55B8FFFF, 0x0B5CB8FF)
	case theme.ColorNameForegroundOnPrimary:
		return pick(0x0E1626FF, 0xFFFFFFFF)
	case theme.ColorNameSelection, theme.ColorNameFocus:
		return pick(0x55B8FF38, 0x146FD130)
	case theme.ColorNameHover:
		return pick(0xFFFFFF18, 0x00000014)
	case Bad:
		return pick(0xFF6B74FF, 0xCF2A3AFF)
	case Warning:
		return pick(0xFFC24DFF, 0x965C00FF)
	case Good:
		return pick(0x6FDC8CFF, 0x157A3BFF)
	case theme.ColorNameScrollBar: // It is faint, since it also lies under every long path.
		return pick(0x9A9FBA58, 0x66677F58)
	case scrim:
		return pick(0x08091099, 0x23243A66)
	case theme.ColorNameShadow:
		return pick(0x00000050, 0x00000020)
	}
	if t.Light {
		return theme.DefaultTheme().Color(name, theme.VariantLight)
	}
	return theme.DefaultTheme().Color(name, theme.VariantDark)
}

// monospace replaces Fyne's own, whose underscores Fyne cuts off at most sizes.
var monospace = fyne.NewStaticResource("GoMono.ttf", gomono.TTF)

// Font implements fyne.Theme.
func (Theme) Font(style fyne.TextStyle) fyne.Resource {
	if style.Monospace {
		return monospace
	}
	return theme.DefaultTheme().Font(style)
}

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Size implements fyne.Theme.
func (Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return 13
	case theme.SizeNameInnerPadding:
		return 6
	case theme.SizeNameInlineIcon:
		return 18
	case theme.SizeNameInputRadius, theme.SizeNameSelectionRadius:
		return radius
	case theme.SizeNameScrollBar:
		return 10
	}
	return theme.DefaultTheme().Size(name)
}

const radius = 5

// Icon returns one of Cubber's own icons.
func Icon(name assets.IconName) fyne.Resource {
	return fyne.NewStaticResource("cubber-"+string(name)+".svg", assets.Icon(name))
}

// RGBA returns a colour of the theme, for drawing into pictures.
func RGBA(name fyne.ThemeColorName) color.RGBA {
	return color.RGBAModel.Convert(theme.Color(name)).(color.RGBA)
}

// RayColour marks a column of the 3D view and its ray. It lies on the level's colours, so both themes share it.
func RayColour() color.RGBA { return color.RGBA{0x3C, 0xF0, 0xFF, 0xFF} }
