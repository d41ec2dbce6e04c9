package assets

import "embed"

// IconName names an icon of the user interface.
type IconName string

// Icons of commands and tools.
const (
	IconNew       IconName = "new"
	IconOpen      IconName = "open"
	IconSave      IconName = "save"
	IconUndo      IconName = "undo"
	IconRedo      IconName = "redo"
	IconBrush     IconName = "brush"
	IconErase     IconName = "erase"
	IconFill      IconName = "fill"
	IconLine      IconName = "line"
	IconRectangle IconName = "rectangle"
	IconEllipse   IconName = "ellipse"
	IconRoom      IconName = "room"
	IconPicker    IconName = "picker"
	IconSelect    IconName = "select"
	IconWand      IconName = "wand"
	IconResize    IconName = "resize"
	IconGenerate  IconName = "generate"
	IconExport    IconName = "export"
	IconPlay      IconName = "play"
	IconZoomIn    IconName = "zoom-in"
	IconZoomOut   IconName = "zoom-out"
	IconFit       IconName = "fit"
	IconDice      IconName = "dice"
	IconFolder    IconName = "folder"
	IconTextures  IconName = "textures"
	IconCamera    IconName = "camera"
	IconScale     IconName = "scale"
	IconFix       IconName = "fix"
)

// Icons of a check's state, which differ in shape and so need no colour.
const (
	IconPass    IconName = "pass"
	IconFail    IconName = "fail"
	IconWarning IconName = "warning"
	IconPending IconName = "pending"
)

//go:embed icons
var iconFiles embed.FS

// Icon returns a 24×24 SVG, or nil for an unknown name. It is made of black
// filled paths alone, because a theme recolours only fills.
func Icon(name IconName) []byte {
	svg, err := iconFiles.ReadFile("icons/" + string(name) + ".svg")
	if err != nil {
		return nil
	}
	return svg
}
