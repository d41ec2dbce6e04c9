//go:build !linux

package main

import (
	"errors"

	"github.com/sqweek/dialog"

	"cubber/editor/native"
)

func showChooser(request native.Request) (path string, err error) {
	file := dialog.File().Title(request.Title).SetStartDir(request.Folder).Filter(request.Kind, request.Extensions...)
	switch request.Purpose {
	case native.PickFolder:
		path, err = dialog.Directory().Title(request.Title).SetStartDir(request.Folder).Browse()
	case native.SaveFile:
		path, err = file.SetStartFile(request.Name).Save()
	default:
		path, err = file.Filter("All files", "*").Load()
	}
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return path, err
}
