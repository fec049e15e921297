package book

import (
	"bytes"
	"regexp"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	mdtext "github.com/yuin/goldmark/text"
)

// Static-site tools give a block or a link attributes, as in {: .note #id }.

const attributeList = `\{:(?:[ \t]*(?:[.#][\pL_-]|[\w-]+=|(?:no_)?toc\b|:\w+ |/)[^{}\n]{0,500})\}`

var (
	attributesAlone  = whenNeeded(`^\s*(?:(?:` + attributeList + `\s*)+|\[TOC\]|\[\[_TOC_\]\])\s*$`)
	attributesInLine = whenNeeded(`^(?:` + attributeList + `|\{ ?(?:width|height)=[^{}\n]{1,100}\})`)
	asksForContents  = regexp.MustCompile(`[:\s]toc\b|TOC_?\]`)
	listedID         = regexp.MustCompile(`[:\s]#([^\s}]+)`)
)

// idIn cuts the id from some attributes, or returns nil.
func idIn(attributes []byte) []byte {
	if at := listedID.FindSubmatchIndex(attributes); at != nil {
		return attributes[at[2]:at[3]]
	}
	return nil
}

// attributeLine is a line of attributes for the block above it.
type attributeLine struct {
	ast.BaseBlock
	// typed is cut from the document.
	typed []byte
}

var attributeLineKind = ast.NewNodeKind("AttributeLine")

func (*attributeLine) Kind() ast.NodeKind { return attributeLineKind }
func (*attributeLine) Dump([]byte, int)   {}

type attributeLineParser struct{}

func (attributeLineParser) Trigger() []byte                               { return []byte("{[") }
func (attributeLineParser) Close(ast.Node, mdtext.Reader, parser.Context) {}
func (attributeLineParser) CanInterruptParagraph() bool                   { return true }
func (attributeLineParser) CanAcceptIndentedLine() bool                   { return false }

func (attributeLineParser) Continue(ast.Node, mdtext.Reader, parser.Context) parser.State {
	return parser.Close
}

func (attributeLineParser) Open(_ ast.Node, reader mdtext.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, _ := reader.PeekLine()
	if !attributesAlone().Match(line) {
		return nil, parser.NoChildren
	}
	reader.AdvanceToEOL()
	return &attributeLine{typed: line}, parser.NoChildren
}

// apply gives the attributes to their block. The list above a {:toc} only holds the place of the contents.
func (a *attributeLine) apply() {
	above := a.PreviousSibling()
	if heading, ok := above.(*ast.Heading); ok {
		if bytes.Contains(a.typed, []byte(".no_toc")) {
			heading.SetAttributeString("class", []byte(attribute(heading, "class")+" unlisted"))
		}
		if id := idIn(a.typed); id != nil {
			heading.SetAttributeString(anchorAttribute, id)
			a.typed = nil
		}
	}
	if !bytes.Contains(a.typed, []byte("{:")) || !asksForContents.Match(a.typed) {
		return
	}
	if item, ok := a.Parent().(*ast.ListItem); ok {
		above = item.Parent()
	}
	if list, ok := above.(*ast.List); ok && list.ChildCount() == 1 && list.Parent() != nil {
		a.SetPos(list.Pos())
		list.Parent().ReplaceChild(list.Parent(), list, a)
	}
}

// inlineAttributes are those of the link or picture before them.
type inlineAttributes struct{ aside }

type attributeParser struct{}

func (attributeParser) Trigger() []byte { return []byte("{") }

func (attributeParser) Parse(_ ast.Node, block mdtext.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	match := attributesInLine().Find(line)
	if match == nil || match[1] != ':' && block.PrecendingCharacter() != ')' {
		return nil
	}
	return &inlineAttributes{takeAside(block, len(match))}
}
