package table

import "encoding/xml"

// attribute pays no heed to namespaces.
func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

func isOff(flag string) bool { return flag == "0" || flag == "false" }

// eachChild reads the rest of an element. The function must read each child to its end.
func eachChild(decoder *xml.Decoder, read func(xml.StartElement) error) error {
	for {
		token, err := decoder.Token()
		switch token := token.(type) {
		case xml.StartElement:
			err = read(token)
		case xml.EndElement:
			return nil
		}
		if err != nil {
			return err
		}
	}
}

// readText reads the rest of an element, and returns the text that is directly in it.
func readText(decoder *xml.Decoder) (string, error) {
	var text []byte
	for {
		token, err := decoder.Token()
		switch token := token.(type) {
		case xml.CharData:
			text = append(text, token...)
		case xml.StartElement:
			err = decoder.Skip()
		case xml.EndElement:
			return string(text), nil
		}
		if err != nil {
			return "", err
		}
	}
}
