package feature

import "cubber/editor/internal/command"

// These commands are a level's, and another tab may have StandIns for them. Both features must name them alike.
const (
	Save      command.ID = "file.save"
	SaveAs    command.ID = "file.save-as"
	Undo      command.ID = "edit.undo"
	Redo      command.ID = "edit.redo"
	SelectAll command.ID = "edit.select-all"

	SelectTool command.ID = "tool.select"
	BrushTool  command.ID = "tool.brush"
	EraserTool command.ID = "tool.eraser"
	FillTool   command.ID = "tool.fill"
	PickerTool command.ID = "tool.picker"

	ZoomIn     command.ID = "view.zoom-in"
	ZoomOut    command.ID = "view.zoom-out"
	ActualSize command.ID = "view.actual-size"
	ShowAll    command.ID = "view.fit"
)
