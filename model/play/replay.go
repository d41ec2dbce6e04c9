package play

import (
	"math"
	"time"

	"cubber/model"
)

const (
	replayMoveTime = 100 * time.Millisecond
	replayTurnLag  = 70 * time.Millisecond // how slowly the view follows a turn, in first person
	replayLead     = 4                     // cells ahead in which doors open, so that they cost no time
)

// Replay is a game that walks a path by itself, at a cell per 100 ms in either view.
type Replay struct {
	game  Game
	ahead []model.Cell  // from the last cell entered
	spent time.Duration // on the move under way
}

// Replay starts to walk a path whose first cell is the player's. It stops where the rules would stop a player,
// or at a win, but nothing hurts it.
func (g Game) Replay(path []model.Cell) Replay {
	g.detach()
	r := Replay{game: g, ahead: path}
	if !r.Done() {
		r.game.Pose = model.PoseAt(path[0], r.direction())
	}
	return r
}

// Game returns the moment that the replay has come to.
func (r Replay) Game() Game { return r.game }

// Done reports whether the replay has no more moves to make.
func (r Replay) Done() bool { return r.game.Won || len(r.ahead) < 2 || r.game.blocks(r.ahead[1]) }

// Switched returns the replay in the other view, at the same moment.
func (r Replay) Switched() Replay {
	if r.game.View == TopDown {
		r.game.View = FirstPerson
	} else {
		r.game.View = TopDown
	}
	return r.Step(0)
}

// Step returns the replay after some time has passed.
func (r Replay) Step(elapsed time.Duration) Replay {
	r.game.detach()
	for !r.Done() {
		piece := min(elapsed, replayMoveTime-r.spent)
		elapsed -= piece
		r.spent += piece
		r.place(piece)
		r.passTime(piece)
		if r.spent < replayMoveTime {
			break
		}
		r.ahead, r.spent = r.ahead[1:], 0
		r.game.enter(r.ahead[0])
	}
	// A replay never ticks the movement, but the walk cycle is drawn from it.
	r.game.movement = movement{active: !r.Done(), strides: r.game.Moves, spent: r.spent * moveTime / replayMoveTime}
	return r
}

// passTime lets the doors and the enemies move.
func (r *Replay) passTime(elapsed time.Duration) {
	for range r.game.ticksIn(elapsed) {
		for _, c := range r.ahead[:min(len(r.ahead), replayLead)] {
			r.game.push(c)
		}
		r.game.doors.tick(&r.game, Input{})
		r.game.enemies.tick(&r.game, Input{})
	}
}

// place puts the player on the way to the next cell, and turns the head for a while.
func (r *Replay) place(elapsed time.Duration) {
	pose := model.PoseAt(r.ahead[0], r.direction())
	dx, dy := r.direction().Delta()
	progress := float64(r.spent) / float64(replayMoveTime)
	pose.X += float64(dx) * progress
	pose.Y += float64(dy) * progress
	if r.game.View == FirstPerson {
		behind := math.Remainder(r.game.Pose.Angle-pose.Angle, 2*math.Pi)
		pose = pose.Turned(behind * math.Exp(-float64(elapsed)/float64(replayTurnLag)))
	}
	r.game.Pose = pose
}

func (r Replay) direction() model.Direction {
	for _, d := range model.Directions() {
		if r.ahead[0].Step(d) == r.ahead[1] {
			return d
		}
	}
	return r.game.Pose.Facing()
}
