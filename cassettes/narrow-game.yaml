interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://localhost:9/v1/models
  response:
    body:
      string: '{"models":[{"name":"SmolLM2-360M-Instruct","model":"SmolLM2-360M-Instruct","modified_at":"","size":"","digest":"","type":"model","description":"","tags":[""],"capabilities":["completion"],"parameters":"","details":{"parent_model":"","format":"gguf","family":"","families":[""],"parameter_size":"","quantization_level":""}}],"object":"list","data":[{"id":"SmolLM2-360M-Instruct","aliases":["SmolLM2-360M-Instruct"],"tags":[],"object":"model","architecture":{"input_modalities":["text"],"output_modalities":["text"]},"created":1798213306,"owned_by":"llamacpp","meta":{"vocab_type":2,"n_vocab":49152,"n_ctx":4096,"n_ctx_train":8192,"n_embd":960,"n_params":361821120,"size":384618240,"ftype":"Q8_0"}}]}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Why
      did we find a half-eaten lettuce stuffed inside your trombone?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Why did we find a half-eaten
      lettuce hidden under your pillow?"},{"role":"user","content":"I ate a whole
      lasagne in the dark."},{"role":"assistant","content":"Why did we find a half-eaten
      lettuce in your bathtub this morning?"},{"role":"user","content":"I went to
      the bar and then to bed."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Why did we find a half-eaten lettuce \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+
      \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213308,"id":"chatcmpl-ZfT4NUWLxapDetTLI4p9EFdimfOmBgLd","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798213308,"id":"chatcmpl-ZfT4NUWLxapDetTLI4p9EFdimfOmBgLd","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798213308,"id":"chatcmpl-ZfT4NUWLxapDetTLI4p9EFdimfOmBgLd","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798213308,"id":"chatcmpl-ZfT4NUWLxapDetTLI4p9EFdimfOmBgLd","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798213308,"id":"chatcmpl-ZfT4NUWLxapDetTLI4p9EFdimfOmBgLd","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798213308,"id":"chatcmpl-ZfT4NUWLxapDetTLI4p9EFdimfOmBgLd","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" half"}}],"created":1798213308,"id":"chatcmpl-ZfT4NUWLxapDetTLI4p9EFdimfOmBgLd","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798213308,"id":"chatcmpl-ZfT4NUWLxapDetTLI4p9EFdimfOmBgLd","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1798213308,"id":"chatcmpl-ZfT4NUWLxapDetTLI4p9EFdimfOmBgLd","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"aten"}}],"created":1798213308,"id":"chatcmpl-ZfT4NUWLxapDetTLI4p9EFdimfOmBgLd","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lettuce"}}],"created":1798213308,"id":"chatcmpl-ZfT4NUWLxapDetTLI4p9EFdimfOmBgLd","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798213308,"id":"chatcmpl-ZfT4NUWLxapDetTLI4p9EFdimfOmBgLd","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798213308,"id":"chatcmpl-ZfT4NUWLxapDetTLI4p9EFdimfOmBgLd","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" floor"}}],"created":1798213309,"id":"chatcmpl-ZfT4NUWLxapDetTLI4p9EFdimfOmBgLd","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" near"}}],"created":1798213309,"id":"chatcmpl-ZfT4NUWLxapDetTLI4p9EFdimfOmBgLd","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798213309,"id":"chatcmpl-ZfT4NUWLxapDetTLI4p9EFdimfOmBgLd","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" door"}}],"created":1798213309,"id":"chatcmpl-ZfT4NUWLxapDetTLI4p9EFdimfOmBgLd","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213309,"id":"chatcmpl-ZfT4NUWLxapDetTLI4p9EFdimfOmBgLd","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213309,"id":"chatcmpl-ZfT4NUWLxapDetTLI4p9EFdimfOmBgLd","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213309,"id":"chatcmpl-ZfT4NUWLxapDetTLI4p9EFdimfOmBgLd","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":162,"total_tokens":180,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":162,"prompt_ms":2073.51,"prompt_per_token_ms":12.799444444444445,"prompt_per_second":78.12839098919223,"predicted_n":18,"predicted_ms":988.845,"predicted_per_token_ms":58.167352941176475,"predicted_per_second":17.191774241665783}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Who
      paid you to keep that trombone quiet?"},{"role":"user","content":"I was chased
      by a goose."},{"role":"assistant","content":"Who paid you to lead the goose
      away from the scene?"},{"role":"user","content":"I ate a whole lasagne in the
      dark."},{"role":"assistant","content":"Who paid you to make that lasagne disappear?"},{"role":"user","content":"I
      hid a lobster in the piano."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Who paid you to \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213311,"id":"chatcmpl-OFBUkZVegHmKYTejdy5CoiSQWSng1jlT","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Who"}}],"created":1798213311,"id":"chatcmpl-OFBUkZVegHmKYTejdy5CoiSQWSng1jlT","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" paid"}}],"created":1798213311,"id":"chatcmpl-OFBUkZVegHmKYTejdy5CoiSQWSng1jlT","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798213311,"id":"chatcmpl-OFBUkZVegHmKYTejdy5CoiSQWSng1jlT","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798213311,"id":"chatcmpl-OFBUkZVegHmKYTejdy5CoiSQWSng1jlT","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hide"}}],"created":1798213311,"id":"chatcmpl-OFBUkZVegHmKYTejdy5CoiSQWSng1jlT","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798213311,"id":"chatcmpl-OFBUkZVegHmKYTejdy5CoiSQWSng1jlT","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lobster"}}],"created":1798213311,"id":"chatcmpl-OFBUkZVegHmKYTejdy5CoiSQWSng1jlT","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213311,"id":"chatcmpl-OFBUkZVegHmKYTejdy5CoiSQWSng1jlT","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213311,"id":"chatcmpl-OFBUkZVegHmKYTejdy5CoiSQWSng1jlT","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213311,"id":"chatcmpl-OFBUkZVegHmKYTejdy5CoiSQWSng1jlT","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":145,"total_tokens":154,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":91,"prompt_ms":1254.559,"prompt_per_token_ms":13.786362637362638,"prompt_per_second":72.53544871145957,"predicted_n":9,"predicted_ms":394.522,"predicted_per_token_ms":49.31525,"predicted_per_second":20.277703144564814}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Isn''t
      it true that you stole that trombone from a dentist?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Isn''t it true that
      you owed that goose money?"},{"role":"user","content":"I ate a whole lasagne
      in the dark."},{"role":"assistant","content":"Isn''t it true that you ate the
      lasagne to destroy the evidence?"},{"role":"user","content":"I hid a lobster
      in the piano."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Isn''t it true that you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213313,"id":"chatcmpl-Rp0xz36EW95DV3tsbbxWJt4plUibUk2O","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Is"}}],"created":1798213313,"id":"chatcmpl-Rp0xz36EW95DV3tsbbxWJt4plUibUk2O","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798213313,"id":"chatcmpl-Rp0xz36EW95DV3tsbbxWJt4plUibUk2O","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''t"}}],"created":1798213313,"id":"chatcmpl-Rp0xz36EW95DV3tsbbxWJt4plUibUk2O","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798213313,"id":"chatcmpl-Rp0xz36EW95DV3tsbbxWJt4plUibUk2O","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" true"}}],"created":1798213313,"id":"chatcmpl-Rp0xz36EW95DV3tsbbxWJt4plUibUk2O","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798213313,"id":"chatcmpl-Rp0xz36EW95DV3tsbbxWJt4plUibUk2O","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798213313,"id":"chatcmpl-Rp0xz36EW95DV3tsbbxWJt4plUibUk2O","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hid"}}],"created":1798213313,"id":"chatcmpl-Rp0xz36EW95DV3tsbbxWJt4plUibUk2O","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798213313,"id":"chatcmpl-Rp0xz36EW95DV3tsbbxWJt4plUibUk2O","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lobster"}}],"created":1798213313,"id":"chatcmpl-Rp0xz36EW95DV3tsbbxWJt4plUibUk2O","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798213313,"id":"chatcmpl-Rp0xz36EW95DV3tsbbxWJt4plUibUk2O","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" get"}}],"created":1798213313,"id":"chatcmpl-Rp0xz36EW95DV3tsbbxWJt4plUibUk2O","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rid"}}],"created":1798213313,"id":"chatcmpl-Rp0xz36EW95DV3tsbbxWJt4plUibUk2O","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798213313,"id":"chatcmpl-Rp0xz36EW95DV3tsbbxWJt4plUibUk2O","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798213313,"id":"chatcmpl-Rp0xz36EW95DV3tsbbxWJt4plUibUk2O","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" evidence"}}],"created":1798213313,"id":"chatcmpl-Rp0xz36EW95DV3tsbbxWJt4plUibUk2O","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213313,"id":"chatcmpl-Rp0xz36EW95DV3tsbbxWJt4plUibUk2O","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213313,"id":"chatcmpl-Rp0xz36EW95DV3tsbbxWJt4plUibUk2O","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213313,"id":"chatcmpl-Rp0xz36EW95DV3tsbbxWJt4plUibUk2O","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":156,"total_tokens":174,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":102,"prompt_ms":1283.386,"prompt_per_token_ms":12.582215686274509,"prompt_per_second":79.47725781643247,"predicted_n":18,"predicted_ms":837.384,"predicted_per_token_ms":49.25788235294118,"predicted_per_second":20.3013193469185}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Who
      paid you to keep that trombone quiet?"},{"role":"user","content":"I was chased
      by a goose."},{"role":"assistant","content":"Who paid you to lead the goose
      away from the scene?"},{"role":"user","content":"I ate a whole lasagne in the
      dark."},{"role":"assistant","content":"Who paid you to make that lasagne disappear?"},{"role":"user","content":"I
      sold my shoes to a magician."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Who paid you to \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213314,"id":"chatcmpl-iq6OXd6vtylV4tedaadP8bRUJCeQUpJ5","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Who"}}],"created":1798213314,"id":"chatcmpl-iq6OXd6vtylV4tedaadP8bRUJCeQUpJ5","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" paid"}}],"created":1798213314,"id":"chatcmpl-iq6OXd6vtylV4tedaadP8bRUJCeQUpJ5","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798213314,"id":"chatcmpl-iq6OXd6vtylV4tedaadP8bRUJCeQUpJ5","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798213314,"id":"chatcmpl-iq6OXd6vtylV4tedaadP8bRUJCeQUpJ5","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" keep"}}],"created":1798213314,"id":"chatcmpl-iq6OXd6vtylV4tedaadP8bRUJCeQUpJ5","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" those"}}],"created":1798213314,"id":"chatcmpl-iq6OXd6vtylV4tedaadP8bRUJCeQUpJ5","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shoes"}}],"created":1798213314,"id":"chatcmpl-iq6OXd6vtylV4tedaadP8bRUJCeQUpJ5","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hidden"}}],"created":1798213314,"id":"chatcmpl-iq6OXd6vtylV4tedaadP8bRUJCeQUpJ5","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213314,"id":"chatcmpl-iq6OXd6vtylV4tedaadP8bRUJCeQUpJ5","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213314,"id":"chatcmpl-iq6OXd6vtylV4tedaadP8bRUJCeQUpJ5","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213314,"id":"chatcmpl-iq6OXd6vtylV4tedaadP8bRUJCeQUpJ5","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":146,"total_tokens":156,"prompt_tokens_details":{"cached_tokens":132}},"timings":{"cache_n":132,"prompt_n":14,"prompt_ms":234.593,"prompt_per_token_ms":16.756642857142857,"prompt_per_second":59.6778249990409,"predicted_n":10,"predicted_ms":443.007,"predicted_per_token_ms":49.223,"predicted_per_second":20.315706072364545}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Is that
      why you tried to flush a trombone down the toilet?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Is that why you picked
      a fight with a goose?"},{"role":"user","content":"I ate a whole lasagne in the
      dark."},{"role":"assistant","content":"Is that why you wrote a love letter to
      a lasagne?"},{"role":"user","content":"I woke up in a wedding dress."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Is that why you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213316,"id":"chatcmpl-gqNPX8v6Wo7R79Ug5EacssWR2iInJsBW","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Is"}}],"created":1798213316,"id":"chatcmpl-gqNPX8v6Wo7R79Ug5EacssWR2iInJsBW","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798213316,"id":"chatcmpl-gqNPX8v6Wo7R79Ug5EacssWR2iInJsBW","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798213316,"id":"chatcmpl-gqNPX8v6Wo7R79Ug5EacssWR2iInJsBW","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798213316,"id":"chatcmpl-gqNPX8v6Wo7R79Ug5EacssWR2iInJsBW","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" couldn"}}],"created":1798213316,"id":"chatcmpl-gqNPX8v6Wo7R79Ug5EacssWR2iInJsBW","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''t"}}],"created":1798213316,"id":"chatcmpl-gqNPX8v6Wo7R79Ug5EacssWR2iInJsBW","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tell"}}],"created":1798213317,"id":"chatcmpl-gqNPX8v6Wo7R79Ug5EacssWR2iInJsBW","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" what"}}],"created":1798213317,"id":"chatcmpl-gqNPX8v6Wo7R79Ug5EacssWR2iInJsBW","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was"}}],"created":1798213317,"id":"chatcmpl-gqNPX8v6Wo7R79Ug5EacssWR2iInJsBW","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" happening"}}],"created":1798213317,"id":"chatcmpl-gqNPX8v6Wo7R79Ug5EacssWR2iInJsBW","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798213317,"id":"chatcmpl-gqNPX8v6Wo7R79Ug5EacssWR2iInJsBW","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798213317,"id":"chatcmpl-gqNPX8v6Wo7R79Ug5EacssWR2iInJsBW","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213317,"id":"chatcmpl-gqNPX8v6Wo7R79Ug5EacssWR2iInJsBW","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213317,"id":"chatcmpl-gqNPX8v6Wo7R79Ug5EacssWR2iInJsBW","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213317,"id":"chatcmpl-gqNPX8v6Wo7R79Ug5EacssWR2iInJsBW","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":151,"total_tokens":165,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":97,"prompt_ms":1205.11,"prompt_per_token_ms":12.42381443298969,"prompt_per_second":80.49057762361943,"predicted_n":14,"predicted_ms":596.455,"predicted_per_token_ms":45.88115384615385,"predicted_per_second":21.79544139960265}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Is that
      why you tried to flush a trombone down the toilet?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Is that why you picked
      a fight with a goose?"},{"role":"user","content":"I ate a whole lasagne in the
      dark."},{"role":"assistant","content":"Is that why you wrote a love letter to
      a lasagne?"},{"role":"user","content":"I woke up in a wedding dress."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Is that why you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213317,"id":"chatcmpl-A34fEFpR9QoFaP6hKhQvT3bDyZnUetcx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Is"}}],"created":1798213317,"id":"chatcmpl-A34fEFpR9QoFaP6hKhQvT3bDyZnUetcx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798213317,"id":"chatcmpl-A34fEFpR9QoFaP6hKhQvT3bDyZnUetcx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798213317,"id":"chatcmpl-A34fEFpR9QoFaP6hKhQvT3bDyZnUetcx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798213317,"id":"chatcmpl-A34fEFpR9QoFaP6hKhQvT3bDyZnUetcx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" were"}}],"created":1798213317,"id":"chatcmpl-A34fEFpR9QoFaP6hKhQvT3bDyZnUetcx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" so"}}],"created":1798213317,"id":"chatcmpl-A34fEFpR9QoFaP6hKhQvT3bDyZnUetcx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" nervous"}}],"created":1798213317,"id":"chatcmpl-A34fEFpR9QoFaP6hKhQvT3bDyZnUetcx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798213317,"id":"chatcmpl-A34fEFpR9QoFaP6hKhQvT3bDyZnUetcx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wore"}}],"created":1798213317,"id":"chatcmpl-A34fEFpR9QoFaP6hKhQvT3bDyZnUetcx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798213317,"id":"chatcmpl-A34fEFpR9QoFaP6hKhQvT3bDyZnUetcx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wedding"}}],"created":1798213317,"id":"chatcmpl-A34fEFpR9QoFaP6hKhQvT3bDyZnUetcx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dress"}}],"created":1798213317,"id":"chatcmpl-A34fEFpR9QoFaP6hKhQvT3bDyZnUetcx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798213317,"id":"chatcmpl-A34fEFpR9QoFaP6hKhQvT3bDyZnUetcx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bed"}}],"created":1798213317,"id":"chatcmpl-A34fEFpR9QoFaP6hKhQvT3bDyZnUetcx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213318,"id":"chatcmpl-A34fEFpR9QoFaP6hKhQvT3bDyZnUetcx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213318,"id":"chatcmpl-A34fEFpR9QoFaP6hKhQvT3bDyZnUetcx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213318,"id":"chatcmpl-A34fEFpR9QoFaP6hKhQvT3bDyZnUetcx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":151,"total_tokens":167,"prompt_tokens_details":{"cached_tokens":150}},"timings":{"cache_n":150,"prompt_n":1,"prompt_ms":70.875,"prompt_per_token_ms":70.875,"prompt_per_second":14.109347442680775,"predicted_n":16,"predicted_ms":627.001,"predicted_per_token_ms":41.800066666666666,"predicted_per_second":23.923406820722775}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Is that
      why you tried to flush a trombone down the toilet?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Is that why you picked
      a fight with a goose?"},{"role":"user","content":"I ate a whole lasagne in the
      dark."},{"role":"assistant","content":"Is that why you wrote a love letter to
      a lasagne?"},{"role":"user","content":"Tony was alone in the engine room."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Is that why you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213318,"id":"chatcmpl-LHB3FiTj2tG6j8jFb5BqKIRBpC2JYfx0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Is"}}],"created":1798213318,"id":"chatcmpl-LHB3FiTj2tG6j8jFb5BqKIRBpC2JYfx0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798213318,"id":"chatcmpl-LHB3FiTj2tG6j8jFb5BqKIRBpC2JYfx0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798213318,"id":"chatcmpl-LHB3FiTj2tG6j8jFb5BqKIRBpC2JYfx0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798213318,"id":"chatcmpl-LHB3FiTj2tG6j8jFb5BqKIRBpC2JYfx0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" left"}}],"created":1798213318,"id":"chatcmpl-LHB3FiTj2tG6j8jFb5BqKIRBpC2JYfx0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" him"}}],"created":1798213318,"id":"chatcmpl-LHB3FiTj2tG6j8jFb5BqKIRBpC2JYfx0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" there"}}],"created":1798213318,"id":"chatcmpl-LHB3FiTj2tG6j8jFb5BqKIRBpC2JYfx0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798213318,"id":"chatcmpl-LHB3FiTj2tG6j8jFb5BqKIRBpC2JYfx0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" die"}}],"created":1798213318,"id":"chatcmpl-LHB3FiTj2tG6j8jFb5BqKIRBpC2JYfx0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213318,"id":"chatcmpl-LHB3FiTj2tG6j8jFb5BqKIRBpC2JYfx0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213319,"id":"chatcmpl-LHB3FiTj2tG6j8jFb5BqKIRBpC2JYfx0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213319,"id":"chatcmpl-LHB3FiTj2tG6j8jFb5BqKIRBpC2JYfx0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":152,"total_tokens":163,"prompt_tokens_details":{"cached_tokens":137}},"timings":{"cache_n":137,"prompt_n":15,"prompt_ms":274.425,"prompt_per_token_ms":18.295,"prompt_per_second":54.65974309920743,"predicted_n":11,"predicted_ms":460.638,"predicted_per_token_ms":46.0638,"predicted_per_second":21.709020966572453}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Is that
      why you tried to flush a trombone down the toilet?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Is that why you picked
      a fight with a goose?"},{"role":"user","content":"I ate a whole lasagne in the
      dark."},{"role":"assistant","content":"Is that why you wrote a love letter to
      a lasagne?"},{"role":"user","content":"Tony was alone in the engine room."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Is that why you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213319,"id":"chatcmpl-ntU1ljmkflY5QSLDBdQO4OFNtou3oDAx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Is"}}],"created":1798213319,"id":"chatcmpl-ntU1ljmkflY5QSLDBdQO4OFNtou3oDAx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798213319,"id":"chatcmpl-ntU1ljmkflY5QSLDBdQO4OFNtou3oDAx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798213319,"id":"chatcmpl-ntU1ljmkflY5QSLDBdQO4OFNtou3oDAx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798213319,"id":"chatcmpl-ntU1ljmkflY5QSLDBdQO4OFNtou3oDAx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" had"}}],"created":1798213319,"id":"chatcmpl-ntU1ljmkflY5QSLDBdQO4OFNtou3oDAx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Tony"}}],"created":1798213319,"id":"chatcmpl-ntU1ljmkflY5QSLDBdQO4OFNtou3oDAx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798213319,"id":"chatcmpl-ntU1ljmkflY5QSLDBdQO4OFNtou3oDAx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798213319,"id":"chatcmpl-ntU1ljmkflY5QSLDBdQO4OFNtou3oDAx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" engine"}}],"created":1798213319,"id":"chatcmpl-ntU1ljmkflY5QSLDBdQO4OFNtou3oDAx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798213319,"id":"chatcmpl-ntU1ljmkflY5QSLDBdQO4OFNtou3oDAx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213319,"id":"chatcmpl-ntU1ljmkflY5QSLDBdQO4OFNtou3oDAx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213319,"id":"chatcmpl-ntU1ljmkflY5QSLDBdQO4OFNtou3oDAx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213319,"id":"chatcmpl-ntU1ljmkflY5QSLDBdQO4OFNtou3oDAx","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":152,"total_tokens":164,"prompt_tokens_details":{"cached_tokens":151}},"timings":{"cache_n":151,"prompt_n":1,"prompt_ms":55.248,"prompt_per_token_ms":55.248,"prompt_per_second":18.10020272227049,"predicted_n":12,"predicted_ms":495.317,"predicted_per_token_ms":45.02881818181818,"predicted_per_second":22.20800012921018}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Was
      that before or after you sold the trombone to a priest?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Was that before or after
      you insulted the goose''s mother?"},{"role":"user","content":"I ate a whole
      lasagne in the dark."},{"role":"assistant","content":"Was that before or after
      you threw the lasagne at a waiter?"},{"role":"user","content":"I sold my shoes
      to a magician."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Was that before or after you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213321,"id":"chatcmpl-XgXFZyjaUe0upLhKjbePK3AVXet1S4M0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Was"}}],"created":1798213321,"id":"chatcmpl-XgXFZyjaUe0upLhKjbePK3AVXet1S4M0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798213321,"id":"chatcmpl-XgXFZyjaUe0upLhKjbePK3AVXet1S4M0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" before"}}],"created":1798213321,"id":"chatcmpl-XgXFZyjaUe0upLhKjbePK3AVXet1S4M0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798213321,"id":"chatcmpl-XgXFZyjaUe0upLhKjbePK3AVXet1S4M0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798213321,"id":"chatcmpl-XgXFZyjaUe0upLhKjbePK3AVXet1S4M0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798213321,"id":"chatcmpl-XgXFZyjaUe0upLhKjbePK3AVXet1S4M0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" made"}}],"created":1798213321,"id":"chatcmpl-XgXFZyjaUe0upLhKjbePK3AVXet1S4M0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" him"}}],"created":1798213321,"id":"chatcmpl-XgXFZyjaUe0upLhKjbePK3AVXet1S4M0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" perform"}}],"created":1798213321,"id":"chatcmpl-XgXFZyjaUe0upLhKjbePK3AVXet1S4M0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" an"}}],"created":1798213321,"id":"chatcmpl-XgXFZyjaUe0upLhKjbePK3AVXet1S4M0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" illusion"}}],"created":1798213321,"id":"chatcmpl-XgXFZyjaUe0upLhKjbePK3AVXet1S4M0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213321,"id":"chatcmpl-XgXFZyjaUe0upLhKjbePK3AVXet1S4M0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213321,"id":"chatcmpl-XgXFZyjaUe0upLhKjbePK3AVXet1S4M0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213321,"id":"chatcmpl-XgXFZyjaUe0upLhKjbePK3AVXet1S4M0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":156,"total_tokens":169,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":102,"prompt_ms":1161.196,"prompt_per_token_ms":11.384274509803921,"prompt_per_second":87.84046793133976,"predicted_n":13,"predicted_ms":495.133,"predicted_per_token_ms":41.26108333333333,"predicted_per_second":24.235912371019502}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"What
      were you hiding inside that trombone?"},{"role":"user","content":"I was chased
      by a goose."},{"role":"assistant","content":"What were you hiding from that
      goose?"},{"role":"user","content":"I ate a whole lasagne in the dark."},{"role":"assistant","content":"What
      were you hiding under all that lasagne?"},{"role":"user","content":"I sold my
      shoes to a magician."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"What were you hiding \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213322,"id":"chatcmpl-EHb8XSF4ipkxdk2dxrcSYav5T8VmEuxp","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"What"}}],"created":1798213322,"id":"chatcmpl-EHb8XSF4ipkxdk2dxrcSYav5T8VmEuxp","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" were"}}],"created":1798213322,"id":"chatcmpl-EHb8XSF4ipkxdk2dxrcSYav5T8VmEuxp","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798213322,"id":"chatcmpl-EHb8XSF4ipkxdk2dxrcSYav5T8VmEuxp","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hiding"}}],"created":1798213322,"id":"chatcmpl-EHb8XSF4ipkxdk2dxrcSYav5T8VmEuxp","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798213322,"id":"chatcmpl-EHb8XSF4ipkxdk2dxrcSYav5T8VmEuxp","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" those"}}],"created":1798213322,"id":"chatcmpl-EHb8XSF4ipkxdk2dxrcSYav5T8VmEuxp","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shoes"}}],"created":1798213322,"id":"chatcmpl-EHb8XSF4ipkxdk2dxrcSYav5T8VmEuxp","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213322,"id":"chatcmpl-EHb8XSF4ipkxdk2dxrcSYav5T8VmEuxp","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213323,"id":"chatcmpl-EHb8XSF4ipkxdk2dxrcSYav5T8VmEuxp","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213323,"id":"chatcmpl-EHb8XSF4ipkxdk2dxrcSYav5T8VmEuxp","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":141,"total_tokens":150,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":87,"prompt_ms":848.767,"prompt_per_token_ms":9.755942528735632,"prompt_per_second":102.50162883335473,"predicted_n":9,"predicted_ms":318.314,"predicted_per_token_ms":39.78925,"predicted_per_second":25.132416419007644}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"How
      long have you been using that trombone to smuggle diamonds?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"How long have you been
      blackmailing that goose?"},{"role":"user","content":"I ate a whole lasagne in
      the dark."},{"role":"assistant","content":"How long have you been lying to your
      family about lasagne?"},{"role":"user","content":"I sold my shoes to a magician."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"How long have you been \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213324,"id":"chatcmpl-noNwGQgpVKhZ8tRUcBTCrr92UValqDgC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"How"}}],"created":1798213324,"id":"chatcmpl-noNwGQgpVKhZ8tRUcBTCrr92UValqDgC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" long"}}],"created":1798213324,"id":"chatcmpl-noNwGQgpVKhZ8tRUcBTCrr92UValqDgC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798213324,"id":"chatcmpl-noNwGQgpVKhZ8tRUcBTCrr92UValqDgC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798213324,"id":"chatcmpl-noNwGQgpVKhZ8tRUcBTCrr92UValqDgC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" been"}}],"created":1798213324,"id":"chatcmpl-noNwGQgpVKhZ8tRUcBTCrr92UValqDgC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" pretending"}}],"created":1798213324,"id":"chatcmpl-noNwGQgpVKhZ8tRUcBTCrr92UValqDgC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798213324,"id":"chatcmpl-noNwGQgpVKhZ8tRUcBTCrr92UValqDgC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" your"}}],"created":1798213324,"id":"chatcmpl-noNwGQgpVKhZ8tRUcBTCrr92UValqDgC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shoes"}}],"created":1798213324,"id":"chatcmpl-noNwGQgpVKhZ8tRUcBTCrr92UValqDgC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" were"}}],"created":1798213324,"id":"chatcmpl-noNwGQgpVKhZ8tRUcBTCrr92UValqDgC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" magic"}}],"created":1798213324,"id":"chatcmpl-noNwGQgpVKhZ8tRUcBTCrr92UValqDgC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213324,"id":"chatcmpl-noNwGQgpVKhZ8tRUcBTCrr92UValqDgC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213324,"id":"chatcmpl-noNwGQgpVKhZ8tRUcBTCrr92UValqDgC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213324,"id":"chatcmpl-noNwGQgpVKhZ8tRUcBTCrr92UValqDgC","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":152,"total_tokens":165,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":98,"prompt_ms":1130.888,"prompt_per_token_ms":11.539673469387754,"prompt_per_second":86.6575646748396,"predicted_n":13,"predicted_ms":571.618,"predicted_per_token_ms":47.63483333333334,"predicted_per_second":20.993040806972488}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Was
      that before or after you sold the trombone to a priest?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Was that before or after
      you insulted the goose''s mother?"},{"role":"user","content":"I ate a whole
      lasagne in the dark."},{"role":"assistant","content":"Was that before or after
      you threw the lasagne at a waiter?"},{"role":"user","content":"I had a harpoon
      in a golf bag."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Was that before or after you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213325,"id":"chatcmpl-n7cbKGomW2gXjpPYsVoRRFq5dMzJCZNQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Was"}}],"created":1798213325,"id":"chatcmpl-n7cbKGomW2gXjpPYsVoRRFq5dMzJCZNQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798213325,"id":"chatcmpl-n7cbKGomW2gXjpPYsVoRRFq5dMzJCZNQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" before"}}],"created":1798213325,"id":"chatcmpl-n7cbKGomW2gXjpPYsVoRRFq5dMzJCZNQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798213325,"id":"chatcmpl-n7cbKGomW2gXjpPYsVoRRFq5dMzJCZNQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798213325,"id":"chatcmpl-n7cbKGomW2gXjpPYsVoRRFq5dMzJCZNQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798213325,"id":"chatcmpl-n7cbKGomW2gXjpPYsVoRRFq5dMzJCZNQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" let"}}],"created":1798213325,"id":"chatcmpl-n7cbKGomW2gXjpPYsVoRRFq5dMzJCZNQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798213325,"id":"chatcmpl-n7cbKGomW2gXjpPYsVoRRFq5dMzJCZNQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" harp"}}],"created":1798213325,"id":"chatcmpl-n7cbKGomW2gXjpPYsVoRRFq5dMzJCZNQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"oon"}}],"created":1798213325,"id":"chatcmpl-n7cbKGomW2gXjpPYsVoRRFq5dMzJCZNQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" go"}}],"created":1798213325,"id":"chatcmpl-n7cbKGomW2gXjpPYsVoRRFq5dMzJCZNQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798213325,"id":"chatcmpl-n7cbKGomW2gXjpPYsVoRRFq5dMzJCZNQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798213325,"id":"chatcmpl-n7cbKGomW2gXjpPYsVoRRFq5dMzJCZNQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hit"}}],"created":1798213325,"id":"chatcmpl-n7cbKGomW2gXjpPYsVoRRFq5dMzJCZNQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798213325,"id":"chatcmpl-n7cbKGomW2gXjpPYsVoRRFq5dMzJCZNQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" golf"}}],"created":1798213325,"id":"chatcmpl-n7cbKGomW2gXjpPYsVoRRFq5dMzJCZNQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bag"}}],"created":1798213325,"id":"chatcmpl-n7cbKGomW2gXjpPYsVoRRFq5dMzJCZNQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213325,"id":"chatcmpl-n7cbKGomW2gXjpPYsVoRRFq5dMzJCZNQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213326,"id":"chatcmpl-n7cbKGomW2gXjpPYsVoRRFq5dMzJCZNQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213326,"id":"chatcmpl-n7cbKGomW2gXjpPYsVoRRFq5dMzJCZNQ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":157,"total_tokens":176,"prompt_tokens_details":{"cached_tokens":142}},"timings":{"cache_n":142,"prompt_n":15,"prompt_ms":273.873,"prompt_per_token_ms":18.2582,"prompt_per_second":54.76991160136268,"predicted_n":19,"predicted_ms":768.495,"predicted_per_token_ms":42.69416666666667,"predicted_per_second":23.422403528975465}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Why
      do we have a photo of you and Douglas burying that trombone at dawn?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Why do we have a photo
      of you and Douglas handing that goose an envelope?"},{"role":"user","content":"I
      ate a whole lasagne in the dark."},{"role":"assistant","content":"Why do we
      have a photo of you and Douglas slow dancing around the lasagne?"},{"role":"user","content":"I
      was teaching the parrot to swear."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Why do we have a photo of you and Douglas \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+
      \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213327,"id":"chatcmpl-0vnOwI3XLH0BnM6dgXkxjJpdG0NKSa2G","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798213327,"id":"chatcmpl-0vnOwI3XLH0BnM6dgXkxjJpdG0NKSa2G","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" do"}}],"created":1798213327,"id":"chatcmpl-0vnOwI3XLH0BnM6dgXkxjJpdG0NKSa2G","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798213327,"id":"chatcmpl-0vnOwI3XLH0BnM6dgXkxjJpdG0NKSa2G","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798213327,"id":"chatcmpl-0vnOwI3XLH0BnM6dgXkxjJpdG0NKSa2G","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798213328,"id":"chatcmpl-0vnOwI3XLH0BnM6dgXkxjJpdG0NKSa2G","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" photo"}}],"created":1798213328,"id":"chatcmpl-0vnOwI3XLH0BnM6dgXkxjJpdG0NKSa2G","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798213328,"id":"chatcmpl-0vnOwI3XLH0BnM6dgXkxjJpdG0NKSa2G","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798213328,"id":"chatcmpl-0vnOwI3XLH0BnM6dgXkxjJpdG0NKSa2G","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798213328,"id":"chatcmpl-0vnOwI3XLH0BnM6dgXkxjJpdG0NKSa2G","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Douglas"}}],"created":1798213328,"id":"chatcmpl-0vnOwI3XLH0BnM6dgXkxjJpdG0NKSa2G","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" waving"}}],"created":1798213328,"id":"chatcmpl-0vnOwI3XLH0BnM6dgXkxjJpdG0NKSa2G","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798213328,"id":"chatcmpl-0vnOwI3XLH0BnM6dgXkxjJpdG0NKSa2G","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798213328,"id":"chatcmpl-0vnOwI3XLH0BnM6dgXkxjJpdG0NKSa2G","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" parrot"}}],"created":1798213328,"id":"chatcmpl-0vnOwI3XLH0BnM6dgXkxjJpdG0NKSa2G","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213328,"id":"chatcmpl-0vnOwI3XLH0BnM6dgXkxjJpdG0NKSa2G","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213328,"id":"chatcmpl-0vnOwI3XLH0BnM6dgXkxjJpdG0NKSa2G","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213328,"id":"chatcmpl-0vnOwI3XLH0BnM6dgXkxjJpdG0NKSa2G","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":163,"total_tokens":179,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":109,"prompt_ms":1244.363,"prompt_per_token_ms":11.416174311926605,"prompt_per_second":87.59501849540688,"predicted_n":16,"predicted_ms":735.421,"predicted_per_token_ms":49.02806666666667,"predicted_per_second":20.396480383345047}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Why
      do we have a photo of you and Priya burying that trombone at dawn?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Why do we have a photo
      of you and Priya handing that goose an envelope?"},{"role":"user","content":"I
      ate a whole lasagne in the dark."},{"role":"assistant","content":"Why do we
      have a photo of you and Priya slow dancing around the lasagne?"},{"role":"user","content":"Priya
      owed the captain forty grand."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Why do we have a photo of you and Priya \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+
      \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213330,"id":"chatcmpl-y5AJGuxle0bNvT5nlJ86GM5FC4ZptuGJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798213330,"id":"chatcmpl-y5AJGuxle0bNvT5nlJ86GM5FC4ZptuGJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" do"}}],"created":1798213330,"id":"chatcmpl-y5AJGuxle0bNvT5nlJ86GM5FC4ZptuGJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798213330,"id":"chatcmpl-y5AJGuxle0bNvT5nlJ86GM5FC4ZptuGJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798213330,"id":"chatcmpl-y5AJGuxle0bNvT5nlJ86GM5FC4ZptuGJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798213330,"id":"chatcmpl-y5AJGuxle0bNvT5nlJ86GM5FC4ZptuGJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" photo"}}],"created":1798213330,"id":"chatcmpl-y5AJGuxle0bNvT5nlJ86GM5FC4ZptuGJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798213330,"id":"chatcmpl-y5AJGuxle0bNvT5nlJ86GM5FC4ZptuGJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798213330,"id":"chatcmpl-y5AJGuxle0bNvT5nlJ86GM5FC4ZptuGJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798213330,"id":"chatcmpl-y5AJGuxle0bNvT5nlJ86GM5FC4ZptuGJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Pri"}}],"created":1798213330,"id":"chatcmpl-y5AJGuxle0bNvT5nlJ86GM5FC4ZptuGJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ya"}}],"created":1798213330,"id":"chatcmpl-y5AJGuxle0bNvT5nlJ86GM5FC4ZptuGJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" playing"}}],"created":1798213330,"id":"chatcmpl-y5AJGuxle0bNvT5nlJ86GM5FC4ZptuGJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798213330,"id":"chatcmpl-y5AJGuxle0bNvT5nlJ86GM5FC4ZptuGJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" pr"}}],"created":1798213330,"id":"chatcmpl-y5AJGuxle0bNvT5nlJ86GM5FC4ZptuGJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ank"}}],"created":1798213330,"id":"chatcmpl-y5AJGuxle0bNvT5nlJ86GM5FC4ZptuGJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798213330,"id":"chatcmpl-y5AJGuxle0bNvT5nlJ86GM5FC4ZptuGJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798213330,"id":"chatcmpl-y5AJGuxle0bNvT5nlJ86GM5FC4ZptuGJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" captain"}}],"created":1798213330,"id":"chatcmpl-y5AJGuxle0bNvT5nlJ86GM5FC4ZptuGJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213330,"id":"chatcmpl-y5AJGuxle0bNvT5nlJ86GM5FC4ZptuGJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213331,"id":"chatcmpl-y5AJGuxle0bNvT5nlJ86GM5FC4ZptuGJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213331,"id":"chatcmpl-y5AJGuxle0bNvT5nlJ86GM5FC4ZptuGJ","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":167,"total_tokens":187,"prompt_tokens_details":{"cached_tokens":63}},"timings":{"cache_n":63,"prompt_n":104,"prompt_ms":1202.158,"prompt_per_token_ms":11.559211538461538,"prompt_per_second":86.51109088821936,"predicted_n":20,"predicted_ms":870.477,"predicted_per_token_ms":45.81457894736842,"predicted_per_second":21.827113180474615}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"Then
      why did we find a glitter-covered shell stuffed inside your trombone?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Then why did we find
      a glitter-covered shell strapped to the goose?"},{"role":"user","content":"I
      ate a whole lasagne in the dark."},{"role":"assistant","content":"Then why did
      we find a glitter-covered shell at the bottom of the lasagne?"},{"role":"user","content":"We
      blamed the dog."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Then why did we find a glitter-covered shell \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+
      \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213334,"id":"chatcmpl-zFcVFAd0MAHpK5Cu5wYPToB8VN11zMHc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Then"}}],"created":1798213334,"id":"chatcmpl-zFcVFAd0MAHpK5Cu5wYPToB8VN11zMHc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798213334,"id":"chatcmpl-zFcVFAd0MAHpK5Cu5wYPToB8VN11zMHc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798213334,"id":"chatcmpl-zFcVFAd0MAHpK5Cu5wYPToB8VN11zMHc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798213334,"id":"chatcmpl-zFcVFAd0MAHpK5Cu5wYPToB8VN11zMHc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798213334,"id":"chatcmpl-zFcVFAd0MAHpK5Cu5wYPToB8VN11zMHc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798213334,"id":"chatcmpl-zFcVFAd0MAHpK5Cu5wYPToB8VN11zMHc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" glitter"}}],"created":1798213334,"id":"chatcmpl-zFcVFAd0MAHpK5Cu5wYPToB8VN11zMHc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798213334,"id":"chatcmpl-zFcVFAd0MAHpK5Cu5wYPToB8VN11zMHc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"covered"}}],"created":1798213334,"id":"chatcmpl-zFcVFAd0MAHpK5Cu5wYPToB8VN11zMHc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shell"}}],"created":1798213334,"id":"chatcmpl-zFcVFAd0MAHpK5Cu5wYPToB8VN11zMHc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798213335,"id":"chatcmpl-zFcVFAd0MAHpK5Cu5wYPToB8VN11zMHc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798213335,"id":"chatcmpl-zFcVFAd0MAHpK5Cu5wYPToB8VN11zMHc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798213335,"id":"chatcmpl-zFcVFAd0MAHpK5Cu5wYPToB8VN11zMHc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798213335,"id":"chatcmpl-zFcVFAd0MAHpK5Cu5wYPToB8VN11zMHc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bowl"}}],"created":1798213335,"id":"chatcmpl-zFcVFAd0MAHpK5Cu5wYPToB8VN11zMHc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213335,"id":"chatcmpl-zFcVFAd0MAHpK5Cu5wYPToB8VN11zMHc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213335,"id":"chatcmpl-zFcVFAd0MAHpK5Cu5wYPToB8VN11zMHc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213335,"id":"chatcmpl-zFcVFAd0MAHpK5Cu5wYPToB8VN11zMHc","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":160,"total_tokens":177,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":106,"prompt_ms":1572.134,"prompt_per_token_ms":14.83145283018868,"prompt_per_second":67.42427808316594,"predicted_n":17,"predicted_ms":894.43,"predicted_per_token_ms":55.901875,"predicted_per_second":17.88848764017307}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"What
      were you hiding inside that trombone?"},{"role":"user","content":"I was chased
      by a goose."},{"role":"assistant","content":"What were you hiding from that
      goose?"},{"role":"user","content":"I ate a whole lasagne in the dark."},{"role":"assistant","content":"What
      were you hiding under all that lasagne?"},{"role":"user","content":"I woke up
      in a wedding dress."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"What were you hiding \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213337,"id":"chatcmpl-DAhoUbAA3vXVmKZKHXteJNy4u0UfjCoH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"What"}}],"created":1798213337,"id":"chatcmpl-DAhoUbAA3vXVmKZKHXteJNy4u0UfjCoH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" were"}}],"created":1798213337,"id":"chatcmpl-DAhoUbAA3vXVmKZKHXteJNy4u0UfjCoH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798213337,"id":"chatcmpl-DAhoUbAA3vXVmKZKHXteJNy4u0UfjCoH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hiding"}}],"created":1798213337,"id":"chatcmpl-DAhoUbAA3vXVmKZKHXteJNy4u0UfjCoH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" under"}}],"created":1798213337,"id":"chatcmpl-DAhoUbAA3vXVmKZKHXteJNy4u0UfjCoH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798213337,"id":"chatcmpl-DAhoUbAA3vXVmKZKHXteJNy4u0UfjCoH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wedding"}}],"created":1798213337,"id":"chatcmpl-DAhoUbAA3vXVmKZKHXteJNy4u0UfjCoH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dress"}}],"created":1798213337,"id":"chatcmpl-DAhoUbAA3vXVmKZKHXteJNy4u0UfjCoH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213337,"id":"chatcmpl-DAhoUbAA3vXVmKZKHXteJNy4u0UfjCoH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213337,"id":"chatcmpl-DAhoUbAA3vXVmKZKHXteJNy4u0UfjCoH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213337,"id":"chatcmpl-DAhoUbAA3vXVmKZKHXteJNy4u0UfjCoH","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":140,"total_tokens":150,"prompt_tokens_details":{"cached_tokens":127}},"timings":{"cache_n":127,"prompt_n":13,"prompt_ms":330.802,"prompt_per_token_ms":25.446307692307695,"prompt_per_second":39.29843229484706,"predicted_n":10,"predicted_ms":655.442,"predicted_per_token_ms":72.82688888888889,"predicted_per_second":13.731192081068958}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"How
      long have you been using that trombone to smuggle diamonds?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"How long have you been
      blackmailing that goose?"},{"role":"user","content":"I ate a whole lasagne in
      the dark."},{"role":"assistant","content":"How long have you been lying to your
      family about lasagne?"},{"role":"user","content":"I woke up in a wedding dress."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"How long have you been \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213338,"id":"chatcmpl-H17nRWeGvUCm59MaafhY9CeZRO5plhEY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"How"}}],"created":1798213338,"id":"chatcmpl-H17nRWeGvUCm59MaafhY9CeZRO5plhEY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" long"}}],"created":1798213338,"id":"chatcmpl-H17nRWeGvUCm59MaafhY9CeZRO5plhEY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798213338,"id":"chatcmpl-H17nRWeGvUCm59MaafhY9CeZRO5plhEY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798213338,"id":"chatcmpl-H17nRWeGvUCm59MaafhY9CeZRO5plhEY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" been"}}],"created":1798213338,"id":"chatcmpl-H17nRWeGvUCm59MaafhY9CeZRO5plhEY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" living"}}],"created":1798213338,"id":"chatcmpl-H17nRWeGvUCm59MaafhY9CeZRO5plhEY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798213338,"id":"chatcmpl-H17nRWeGvUCm59MaafhY9CeZRO5plhEY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798213338,"id":"chatcmpl-H17nRWeGvUCm59MaafhY9CeZRO5plhEY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dress"}}],"created":1798213338,"id":"chatcmpl-H17nRWeGvUCm59MaafhY9CeZRO5plhEY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213338,"id":"chatcmpl-H17nRWeGvUCm59MaafhY9CeZRO5plhEY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213338,"id":"chatcmpl-H17nRWeGvUCm59MaafhY9CeZRO5plhEY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213338,"id":"chatcmpl-H17nRWeGvUCm59MaafhY9CeZRO5plhEY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":151,"total_tokens":162,"prompt_tokens_details":{"cached_tokens":138}},"timings":{"cache_n":138,"prompt_n":13,"prompt_ms":434.878,"prompt_per_token_ms":33.45215384615385,"prompt_per_second":29.893441378961455,"predicted_n":11,"predicted_ms":553.154,"predicted_per_token_ms":55.3154,"predicted_per_second":18.07814821912162}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct","messages":[{"role":"system","content":"You
      are a dry, suspicious detective in a comedy. You never believe the suspect.
      Reply with one short, accusing question about what they said."},{"role":"user","content":"I
      spent the night polishing my trombone."},{"role":"assistant","content":"What
      were you hiding inside that trombone?"},{"role":"user","content":"I was chased
      by a goose."},{"role":"assistant","content":"What were you hiding from that
      goose?"},{"role":"user","content":"I ate a whole lasagne in the dark."},{"role":"assistant","content":"What
      were you hiding under all that lasagne?"},{"role":"user","content":"I was teaching
      the parrot to swear."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"What were you hiding \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]+ \"?\""}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798213339,"id":"chatcmpl-ayY5YpvcYJFOkHClxcecnkKJwuWamyCy","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"What"}}],"created":1798213339,"id":"chatcmpl-ayY5YpvcYJFOkHClxcecnkKJwuWamyCy","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" were"}}],"created":1798213339,"id":"chatcmpl-ayY5YpvcYJFOkHClxcecnkKJwuWamyCy","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798213339,"id":"chatcmpl-ayY5YpvcYJFOkHClxcecnkKJwuWamyCy","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hiding"}}],"created":1798213339,"id":"chatcmpl-ayY5YpvcYJFOkHClxcecnkKJwuWamyCy","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" under"}}],"created":1798213339,"id":"chatcmpl-ayY5YpvcYJFOkHClxcecnkKJwuWamyCy","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798213339,"id":"chatcmpl-ayY5YpvcYJFOkHClxcecnkKJwuWamyCy","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" parrot"}}],"created":1798213339,"id":"chatcmpl-ayY5YpvcYJFOkHClxcecnkKJwuWamyCy","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798213340,"id":"chatcmpl-ayY5YpvcYJFOkHClxcecnkKJwuWamyCy","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798213340,"id":"chatcmpl-ayY5YpvcYJFOkHClxcecnkKJwuWamyCy","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798213340,"id":"chatcmpl-ayY5YpvcYJFOkHClxcecnkKJwuWamyCy","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":140,"total_tokens":149,"prompt_tokens_details":{"cached_tokens":127}},"timings":{"cache_n":127,"prompt_n":13,"prompt_ms":380.35,"prompt_per_token_ms":29.25769230769231,"prompt_per_second":34.17904561588011,"predicted_n":9,"predicted_ms":490.137,"predicted_per_token_ms":61.267125,"predicted_per_second":16.321967123477723}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
