package model

import (
	"cmp"
	"slices"
)

// Code names a kind of problem. Scripts depend on the codes, so they never change.
// Each has its row in ruleTable.
type Code string

// Codes of both formats.
const (
	Empty         Code = "empty"
	Extension     Code = "extension"
	BadChar       Code = "bad-char"
	LineEndings   Code = "line-endings"
	FinalNewline  Code = "final-newline"
	BadEncoding   Code = "encoding"
	MisplacedDoor Code = "misplaced-door"
	BlockedDoor   Code = "blocked-door"

	BreakableBorder Code = "breakable-border"
	NoWeapon        Code = "no-weapon"
)

// Codes of .ber. Those about several exits and about reaching things also hold for a .cub that has an exit.
const (
	BlankLine              Code = "blank-line"
	NotRectangular         Code = "not-rectangular"
	OpenBorder             Code = "open-border"
	NoPlayer               Code = "no-player"
	MultiplePlayers        Code = "multiple-players"
	NoExit                 Code = "no-exit"
	MultipleExits          Code = "multiple-exits"
	NoCollectible          Code = "no-collectible"
	NoEnemy                Code = "no-enemy"
	UnreachableCollectible Code = "unreachable-collectible"
	UnreachableExit        Code = "unreachable-exit"
	ExceedsScreen          Code = "exceeds-screen"
	NeedsOtherPlayer       Code = "needs-other-player"
	BlackBox               Code = "black-box"
)

// Codes of .cub.
const (
	MissingElement    Code = "missing-element"
	DuplicateElement  Code = "duplicate-element"
	UnknownIdentifier Code = "unknown-identifier"
	MissingPath       Code = "missing-path"
	BadResolution     Code = "bad-resolution"
	ColourSyntax      Code = "colour-syntax"
	ColourRange       Code = "colour-range"
	NoMap             Code = "no-map"
	MapNotLast        Code = "map-not-last"
	BlankLineInMap    Code = "blank-line-in-map"
	NoSpawn           Code = "no-spawn"
	MultipleSpawns    Code = "multiple-spawns"
	NotClosed         Code = "not-closed"
	TextureMissing    Code = "texture-missing"
	TextureUnreadable Code = "texture-unreadable"
	TextureDamaged    Code = "texture-damaged"
	TextureFormat     Code = "texture-format"
	TextureSize       Code = "texture-size"
	OpenCorner        Code = "open-corner"
	Spacing           Code = "spacing"
	SameColours       Code = "same-colours"
	UnreachableFloor  Code = "unreachable-floor"
	Dialect2020       Code = "dialect-2020"
	MissingSprite     Code = "missing-sprite"
)

// Problem is one thing that is wrong with a level.
type Problem struct {
	Code    Code
	Message string // what is wrong
	Advice  string // what to do about it

	Line, Column int     // in the saved file, from 1; 0 where the problem has no one place
	Cells        []Cell  // the cells that are wrong, if any
	Element      Element // the header element that is wrong, if any
	Surplus      int     // of a row of the wrong length: the tiles too many or, below 0, too few

	// UndeclaredLine is the identifier of an UnknownIdentifier that can be declared as a bonus header
	// line, or the F or C of a ColourSyntax whose path would be right with Custom.SurfaceTextures.
	UndeclaredLine Element
	WantedEnd      LineEnd // of LineEndings

	UndeclaredLetter Tile // of a BadChar: the letter in Cells, if it can be declared as a bonus letter; else 0
	WantedLetter     Tile // of a MisplacedDoor: the letter that would fit, or 0 if none would

	Spelling bool // Level.Portable removes it

	severity Severity // set by Rules.Grade
}

// Verdict is all that is wrong with a level.
type Verdict struct {
	Problems  []Problem // errors first, then warnings, each in file order
	Unchecked []Code    // rules that cannot be checked until another problem is fixed
}

// With returns the verdict with more problems in their places.
func (v Verdict) With(problems ...Problem) Verdict {
	v.Problems = slices.Concat(v.Problems, problems)
	slices.SortStableFunc(v.Problems, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.Severity(), b.Severity()), a.Line-b.Line, a.Column-b.Column)
	})
	return v
}

// Count returns the number of problems of one severity.
func (v Verdict) Count(severity Severity) int {
	count := 0
	for _, p := range v.Problems {
		if p.Severity() == severity {
			count++
		}
	}
	return count
}

// Valid reports whether the level has no errors. It may have warnings.
func (v Verdict) Valid() bool { return v.Count(Error) == 0 }
