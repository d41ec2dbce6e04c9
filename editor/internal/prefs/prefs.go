// Package prefs keeps what the editor remembers between runs.
package prefs

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"cubber/editor/internal/background"
	"cubber/editor/internal/jsontext"
	"cubber/export"
	"cubber/model"
)

const version = 1

// MaxRecent is how many recent files are remembered.
const MaxRecent = 10

// Theme is the user's choice of colours.
type Theme string

// The themes. The default is dark.
const (
	Dark  Theme = "dark"
	Light Theme = "light"
)

// Values are the preferences. A zero value means the default.
type Values struct {
	Version       int         `json:"version"`
	Theme         Theme       `json:"theme,omitempty"`
	Scene         model.Scene `json:"scene,omitempty"` // This is the default scene where there is no cubber.toml.
	TextureFormat string      `json:"textureFormat,omitempty"`
	Recent        []string    `json:"recent,omitempty"`
	Tabs          []string    `json:"tabs,omitempty"`
	ActiveTab     int         `json:"activeTab,omitempty"`
	WindowWidth   float32     `json:"windowWidth,omitempty"`
	WindowHeight  float32     `json:"windowHeight,omitempty"`
	PanelSplit    float64     `json:"panelSplit,omitempty"` // This is the grid's share of the width.
	LeftSplit     float64     `json:"leftSplit,omitempty"`  // This is the share of the panel on the left.
	HideGridLines bool        `json:"hideGridLines,omitempty"`
	Hide3D        bool        `json:"hide3D,omitempty"`  // A .ber has no 3D view and no Scene panel.
	HideRay       bool        `json:"hideRay,omitempty"` // Pointing at the 3D view shows no ray.
	// ChooserFolders has, by kind of file dialog, the folder where the last one ended.
	ChooserFolders map[string]string `json:"chooserFolders,omitempty"`

	// Games has, by game folder, the accepted settings in the form of a cubber.toml. It is "" if the user wanted none.
	Games map[string]string `json:"games,omitempty"`
	// Found has, in the same form, what Cubber last found in each of those games. It tells the user's own values from Cubber's.
	Found map[string]string `json:"found,omitempty"`
	// Parts has, by the path of a level, the program that the user has chosen for it.
	Parts map[string]string `json:"parts,omitempty"`
	// Agreed has, by the folder where they run, the commands that the user has seen and agreed to.
	Agreed map[string][]string `json:"agreed,omitempty"`
	// Commands has, by game folder, the command that the user has typed.
	Commands map[string]string `json:"commands,omitempty"`
	Play     json.RawMessage   `json:"play,omitempty"` // The play-test defines these switches.
	// Keys has, by ID, the keys of the commands that the user has changed. An empty list means no key.
	Keys map[string][]string `json:"keys,omitempty"`
}

// Remember puts a file at the top of the recent ones.
func (v *Values) Remember(path string) {
	others := slices.DeleteFunc(slices.Clone(v.Recent), func(p string) bool { return p == path })
	v.Recent = append([]string{path}, others[:min(len(others), MaxRecent-1)]...)
}

// dropUnusable resets what an edit by hand has put out of range.
func (v *Values) dropUnusable() {
	if v.ActiveTab < 0 || v.ActiveTab >= len(v.Tabs) {
		v.ActiveTab = 0
	}
	if v.PanelSplit < 0 || v.PanelSplit > 1 {
		v.PanelSplit = 0
	}
	v.LeftSplit = max(0, min(v.LeftSplit, 0.5))
	maps.DeleteFunc(v.Scene, func(_ model.Element, value string) bool { return strings.ContainsAny(value, "\r\n") })
}

// recoded returns a copy in which every text that may hold a file's name has passed through recode.
func (v Values) recoded(recode func(string) string) Values {
	v.Recent, v.Tabs = recodeList(v.Recent, recode), recodeList(v.Tabs, recode)
	v.Scene, v.Commands, v.ChooserFolders = recodeMap(v.Scene, recode), recodeMap(v.Commands, recode), recodeMap(v.ChooserFolders, recode)
	v.Games, v.Found, v.Parts = recodeMap(v.Games, recode), recodeMap(v.Found, recode), recodeMap(v.Parts, recode)
	if agreed := v.Agreed; agreed != nil {
		v.Agreed = map[string][]string{}
		for folder, commands := range agreed {
			v.Agreed[recode(folder)] = recodeList(commands, recode)
		}
	}
	return v
}

func recodeList(texts []string, recode func(string) string) (result []string) {
	for _, text := range texts {
		result = append(result, recode(text))
	}
	return result
}

func recodeMap[K ~string](texts map[K]string, recode func(string) string) map[K]string {
	if texts == nil {
		return nil
	}
	result := map[K]string{}
	for key, text := range texts {
		result[K(recode(string(key)))] = recode(text)
	}
	return result
}

// Store holds the preferences. Change Values on the UI goroutine, then call Save.
type Store struct {
	Values

	pending atomic.Pointer[[]byte]
	writer  *background.Delayed // It is nil if the file must be left alone.
}

// Open reads the preferences in a folder. It always returns a usable store; an
// error says why it starts from the defaults, or will not be written.
// onError hears of failed writes, on any goroutine.
func Open(folder string, onError func(error)) (*Store, error) {
	file := filepath.Join(folder, "preferences.json")
	s := new(Store)
	s.writer = background.NewDelayed(500*time.Millisecond, func() {
		if err := export.WriteFiles([]export.File{{Path: file, Data: *s.pending.Load()}}); err != nil {
			onError(fmt.Errorf("the preferences are not saved: %w", err))
		}
	})
	data, err := export.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return s, nil
	}
	if err != nil { // The file may be fine, and readable again next time.
		s.writer = nil
		return s, fmt.Errorf("changes to the preferences will not be kept: %w", err)
	}
	err = json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), &s.Values)
	s.Values = s.recoded(jsontext.Decode)
	s.dropUnusable()
	switch {
	case s.Version > version:
		s.writer = nil
		return s, fmt.Errorf("%s is from a newer Cubber, so changes to the preferences will not be kept", file)
	case err != nil:
		s.Values = Values{}
		if os.Rename(file, file+".damaged") != nil {
			s.writer = nil
		}
		return s, fmt.Errorf("%s is damaged, so the defaults are used: %w", file, err)
	}
	return s, nil
}

// Save writes the values soon, off the UI goroutine.
func (s *Store) Save() {
	s.Version = version
	if data, err := json.MarshalIndent(s.recoded(jsontext.Encode), "", "  "); err == nil && s.writer != nil {
		s.pending.Store(&data)
		s.writer.Request()
	}
}

// Flush finishes what Save has started.
func (s *Store) Flush() {
	if s.writer != nil {
		s.writer.Flush()
	}
}
