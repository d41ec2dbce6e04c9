package cub3d

import (
	"context"
	"fmt"
	"image"
	"time"

	"cubber/export/launch"
	"cubber/internal/drive"
	"cubber/internal/rehearse/check"
	"cubber/model"
)

// perhapsAnEffect keeps a skip from blaming the game, since an effect hides the outline as well as a wrong raycaster does.
const perhapsAnEffect = "If they look right, the cause may be something that your game draws over them or around them, such as a sky, fog or a large minimap."

const errUnmeasured check.Sentence = "Cubber cannot measure the walls in your game's picture. " + perhapsAnEffect

func endedEarly(ending launch.Ending) check.Sentence {
	return check.Sentence(fmt.Sprintf("Your game did not show the test room: it %v.", ending))
}

// tester runs one game on scenes, and keeps what it has seen for all the checks.
type tester struct {
	ctx    context.Context
	game   check.Game
	scenes *sceneWriter
	menu   Menu
	first  view // The plain scene, at a size of texture that the game draws rightly if there is one.
	views  map[viewKey]view

	quickestHold time.Duration // The shortest for which a key has had a clear effect, or 0.
}

type viewKey struct {
	scene
	attempt int
}

// view is the first picture of one run.
type view struct {
	scene
	frame
	camera camera
	run    check.Case // It has failed if the game crashed.
	err    error      // Why there is no camera.

	hasEnded bool // The game ended by itself.
}

func newTester(ctx context.Context, g check.Game) (*tester, error) {
	scenes, err := newSceneWriter(ctx, g)
	if err != nil {
		return nil, err
	}
	menu, size, err := findMenu(ctx, scenes)
	if err != nil {
		return nil, err
	}
	t := &tester{ctx: ctx, game: scenes.game, scenes: scenes, menu: menu, views: map[viewKey]view{}, first: view{err: errUnmeasured}}
	t.first = t.look(greyScene(size), 0)
	if t.first.err != nil { // A game that follows the mouse may start turned, until it has once put the pointer in the middle.
		clear(t.views)
		t.first = t.look(greyScene(size), 0)
	}
	for _, other := range scenes.sizes() {
		if seen := t.first.wholeness(); t.first.err == nil && seen != cropped && seen != striped {
			break
		}
		v := t.look(greyScene(other), 0)
		if v.err == nil && (t.first.err != nil || v.wholeness() == whole || v.wholeness() == striped) {
			t.first = v
		}
	}
	return t, nil
}

// look returns the first picture of a scene. Each attempt is a run of its own.
func (t *tester) look(s scene, attempt int) view {
	key := viewKey{s, attempt}
	if _, isKnown := t.views[key]; !isKnown {
		t.views[key] = t.play(s, func(*drive.Run, view) {})
	}
	return t.views[key]
}

func (t *tester) lookFrom(spawn model.Direction, attempt int) view {
	s := t.first.scene
	s.spawn = spawn
	return t.look(s, attempt)
}

// play runs the game on a scene. If it finds the camera of the first picture, it calls then before it ends the game.
func (t *tester) play(s scene, then func(*drive.Run, view)) view {
	v := view{scene: s}
	file, err := t.scenes.write(t.ctx, s)
	if err != nil {
		v.err = err
		return v
	}
	run, err := t.menu.Play(t.ctx, t.game, file)
	if err == nil {
		err = t.measure(run, &v)
	}
	if err == nil {
		then(run, v)
	}
	v.hasEnded = run.Ended()
	var ending launch.Ending
	v.run, ending = t.game.Finish(run, "", file)
	v.run.Marks, v.err = []model.Cell{room.spawn}, err
	if t.scenes.linked {
		v.run.StandIn = t.game.Dir
	}
	if err != nil && v.hasEnded {
		v.err = endedEarly(ending)
	}
	return v
}

func (t *tester) measure(run *drive.Run, v *view) error {
	var known *camera
	if t.first.err == nil {
		known = &t.first.camera
	}
	isPlain := v.floor == greyScene(v.size).floor
	var ok bool
	v.frame, ok = awaitSteady(run, t.game.Patience(), func(f frame) bool { return isPlain && f.showsWalls() || !isPlain && f.hasWallsOf(t.first.frame) })
	switch {
	case !ok:
		return errUnmeasured
	case !isPlain: // Coloured surfaces hide the outline, but it is that of the first picture.
		v.camera, v.outline = t.first.camera, t.first.outline
		return nil
	}
	v.camera, ok = fitSpawn(v.outline, known)
	if !ok {
		return errUnmeasured
	}
	return nil
}

// newCase starts a case with the game's picture beside ours. It is not a pass if the view has nothing to judge.
func (v view) newCase(name string) check.Case {
	c := v.run
	c.Name = name
	if v.picture != nil {
		c.Seen, c.Expected = v.picture, v.expected(model.PoseAt(room.spawn, v.spawn))
	}
	if v.err != nil && !c.Crash {
		return with(c, check.Skipped, check.Explain(v.err))
	}
	return c
}

// expected draws the scene with the game's size and field of view.
func (v view) expected(eye model.Pose) *image.RGBA {
	if v.err != nil {
		v.camera.fieldOfView = 0
	}
	return v.scene.draw(v.picture.Rect.Size(), eye, v.camera.fieldOfView)
}

// newWallCase is newCase for the checks of what is drawn. Ours looks where the game does, and a crash is left to the spawns.
func (v view) newWallCase(name string) check.Case {
	c := v.newCase(name)
	switch {
	case c.Crash:
		c.Crash, c.Status = false, check.Skipped
	case v.err == nil && v.camera.Facing() != v.spawn:
		c.Expected = v.expected(v.camera.Pose)
	}
	return c
}
