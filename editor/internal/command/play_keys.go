package command

import (
	"slices"

	"fyne.io/fyne/v2"
)

// The actions of the play-test.
const (
	WalkForward ID = "playtest.forward"
	WalkBack    ID = "playtest.back"
	StepLeft    ID = "playtest.step-left"
	StepRight   ID = "playtest.step-right"
	TurnLeft    ID = "playtest.turn-left"
	TurnRight   ID = "playtest.turn-right"
	LookUp      ID = "playtest.look-up"
	LookDown    ID = "playtest.look-down"
	Jump        ID = "playtest.jump"
	Crouch      ID = "playtest.crouch"
	Fire        ID = "playtest.fire"
	OpenDoor    ID = "playtest.open-door"

	SwitchView    ID = "playtest.view"
	ToggleMap     ID = "playtest.map"
	Pause         ID = "playtest.pause"
	Restart       ID = "playtest.restart"
	WatchSolution ID = "playtest.solution"
	NextLevel     ID = "playtest.next"
	ToggleEffects ID = "playtest.effects"
	FullScreen    ID = "playtest.full-screen"
	ShowKeys      ID = "playtest.keys"
	Leave         ID = "playtest.leave"

	Mute        ID = "playtest.sound.mute"
	ToggleMusic ID = "playtest.sound.music"
	Quieter     ID = "playtest.sound.quieter"
	Louder      ID = "playtest.sound.louder"

	Slower ID = "playtest.solution.slower"
	Faster ID = "playtest.solution.faster"

	ToggleSurfaces  ID = "playtest.effects.surfaces"
	ToggleSky       ID = "playtest.effects.sky"
	ToggleShading   ID = "playtest.effects.shading"
	ToggleAnimation ID = "playtest.effects.animation"
	ToggleMinimap   ID = "playtest.effects.minimap"
	ToggleMouseLook ID = "playtest.effects.mouse-look"
	ToggleMandatory ID = "playtest.effects.none"
	NarrowerView    ID = "playtest.effects.narrower"
	WiderView       ID = "playtest.effects.wider"
)

// playActions is every action of the play-test, with its default keys.
var playActions = slices.Concat(
	group("Play-test: player", steering, []Action{
		{ID: WalkForward, Label: "Walk forward, or move up", Defaults: Bare(fyne.KeyW, fyne.KeyUp), ByPlace: true},
		{ID: WalkBack, Label: "Walk back, or move down", Defaults: Bare(fyne.KeyS, fyne.KeyDown), ByPlace: true},
		{ID: StepLeft, Label: "Step left", Defaults: Bare(fyne.KeyA), ByPlace: true},
		{ID: StepRight, Label: "Step right", Defaults: Bare(fyne.KeyD), ByPlace: true},
		{ID: TurnLeft, Label: "Turn left, or move left", Defaults: Bare(fyne.KeyLeft)},
		{ID: TurnRight, Label: "Turn right, or move right", Defaults: Bare(fyne.KeyRight)},
		{ID: LookUp, Label: "Look up", Defaults: Bare(fyne.KeyPageUp)},
		{ID: LookDown, Label: "Look down", Defaults: Bare(fyne.KeyPageDown)},
		{ID: Jump, Label: "Jump", Defaults: Bare(fyne.KeySpace)},
		{ID: Crouch, Label: "Crouch", Defaults: Bare(fyne.KeyC)},
		{ID: Fire, Label: "Shoot or strike", Defaults: Bare(fyne.KeyX)},
		{ID: OpenDoor, Label: "Open the door", Defaults: Bare(fyne.KeyE), ByPlace: true},
	}),
	group("Play-test: game", inPlayTest, []Action{
		{ID: SwitchView, Label: "Change the view", Defaults: Bare(fyne.KeyTab, fyne.KeyV)},
		{ID: ToggleMap, Label: "Minimap, or whole level", Defaults: Bare(fyne.KeyM)},
		{ID: Pause, Label: "Pause or continue", Defaults: Bare(fyne.KeyReturn)},
		{ID: Restart, Label: "Restart", Defaults: Bare(fyne.KeyR)},
		{ID: WatchSolution, Label: "Watch the solution", Defaults: Bare(fyne.KeyP)},
		{ID: NextLevel, Label: "Go to the next level", Defaults: Bare(fyne.KeyN)},
		{ID: ToggleEffects, Label: "Show the effects", Defaults: Bare(fyne.KeyO)},
		{ID: FullScreen, Label: "Full screen", Defaults: Bare(fyne.KeyF, fyne.KeyF11)},
		{ID: ShowKeys, Label: "Show all keys", Defaults: Bare(fyne.KeyF1)},
		{ID: Leave, Label: "Free the pointer, or close", Defaults: Bare(fyne.KeyEscape)},
	}),
	group("Play-test: sound", inPlayTest, []Action{
		{ID: Mute, Label: "Mute the sound", Defaults: Bare(fyne.KeyU)},
		{ID: ToggleMusic, Label: "Switch the music on or off", Defaults: Bare(fyne.KeyB)},
		{ID: Quieter, Label: "Quieter", Defaults: Bare(fyne.KeyJ)},
		{ID: Louder, Label: "Louder", Defaults: Bare(fyne.KeyK)},
	}),
	group("Play-test: solution", Watching, []Action{
		{ID: Slower, Label: "Slower", Defaults: Bare(fyne.KeyMinus)},
		{ID: Faster, Label: "Faster", Defaults: Bare(fyne.KeyPlus)},
	}),
	group("Play-test: effects", InEffects, []Action{
		{ID: ToggleSurfaces, Label: "Floor and ceiling textures", Defaults: Bare(fyne.Key1)},
		{ID: ToggleSky, Label: "Sky", Defaults: Bare(fyne.Key2)},
		{ID: ToggleShading, Label: "Darker far away", Defaults: Bare(fyne.Key3)},
		{ID: ToggleAnimation, Label: "Animation", Defaults: Bare(fyne.Key4)},
		{ID: ToggleMinimap, Label: "Minimap", Defaults: Bare(fyne.Key5)},
		{ID: ToggleMouseLook, Label: "A click captures the pointer", Defaults: Bare(fyne.Key6)},
		{ID: ToggleMandatory, Label: "No effects (mandatory part)", Defaults: Bare(fyne.Key0)},
		{ID: NarrowerView, Label: "Narrower field of view", Defaults: Bare(fyne.Key7, fyne.KeyMinus)},
		{ID: WiderView, Label: "Wider field of view", Defaults: Bare(fyne.Key8, fyne.KeyPlus)},
	}),
)

func group(name string, context Context, actions []Action) []Action {
	for i := range actions {
		actions[i].Group, actions[i].Context = name, context
	}
	return actions
}

// Walks reports whether an action moves or turns the player. Those also work in the editor's 3D view.
func Walks(id ID) bool {
	return slices.Contains([]ID{WalkForward, WalkBack, StepLeft, StepRight, TurnLeft, TurnRight}, id)
}
