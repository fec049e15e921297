package main

import (
	"archive/zip"
	"bytes"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/gcexportdata"
	"golang.org/x/tools/go/packages"
)

func publicPackages(t *testing.T) []*types.Package {
	t.Helper()
	config := &packages.Config{Mode: packages.NeedName | packages.NeedTypes}
	paths := strings.Fields(goList(t, `{{if ne .Name "main"}}{{.ImportPath}}{{end}}`))
	loaded, err := packages.Load(config, slices.DeleteFunc(paths, func(path string) bool { return strings.Contains(path, "/internal/") })...)
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("loading the public packages: %v", err)
	}
	var public []*types.Package
	for _, p := range loaded {
		public = append(public, p.Types)
	}
	return public
}

// A release's packages are stored as zipped export data, as apidiff stores them, with their import paths.
func TestReleasedGoNamesAreKept(t *testing.T) {
	t.Parallel()
	today := publicPackages(t)
	eachRelease(t, func(t *testing.T, r release) {
		stored := r.recorded(t, "names/go.zip", func() []byte { return exportData(t, today) })
		archive, err := zip.NewReader(bytes.NewReader(stored), int64(len(stored)))
		if err != nil || len(archive.File) == 0 {
			t.Fatalf("no released packages (%v)", err)
		}
		then, imports, files := &apidiff.Module{Path: module}, map[string]*types.Package{}, token.NewFileSet()
		for _, file := range archive.File {
			data, err := file.Open()
			if err != nil {
				t.Fatal(err)
			}
			p, err := gcexportdata.Read(data, files, imports, file.Name)
			if err != nil {
				t.Fatal(err)
			}
			then.Packages = append(then.Packages, p)
		}
		for _, change := range apidiff.ModuleChanges(then, &apidiff.Module{Path: module, Packages: today}).Changes {
			if !change.Compatible && !movesAnInternalType(change) {
				t.Error(change.Message)
			}
		}
	})
}

var internalPackage = regexp.MustCompile(regexp.QuoteMeta(module) + `/internal/[\w/]+`)

// movesAnInternalType is true of a signature that differs only in the folder of a type which no other module can name.
func movesAnInternalType(change apidiff.Change) bool {
	_, both, _ := strings.Cut(internalPackage.ReplaceAllString(change.Message, "internal"), ": changed from ")
	from, to, found := strings.Cut(both, " to ")
	return found && from == to
}

func exportData(t *testing.T, public []*types.Package) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, p := range public {
		file, err := archive.Create(p.Path())
		if err == nil {
			err = gcexportdata.Write(file, token.NewFileSet(), p) // an empty set leaves out the paths of this machine
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}
