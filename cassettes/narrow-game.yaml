interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://model.invalid/v1/models
  response:
    body:
      string: '{"models":[{"name":"SmolLM2-360M-Instruct","model":"SmolLM2-360M-Instruct","modified_at":"","size":"","digest":"","type":"model","description":"","tags":[""],"capabilities":["completion"],"parameters":"","details":{"parent_model":"","format":"gguf","family":"","families":[""],"parameter_size":"","quantization_level":""}}],"object":"list","data":[{"id":"SmolLM2-360M-Instruct","aliases":["SmolLM2-360M-Instruct"],"tags":[],"object":"model","architecture":{"input_modalities":["text"],"output_modalities":["text"]},"created":1798188426,"owned_by":"llamacpp","meta":{"vocab_type":2,"n_vocab":49152,"n_ctx":4096,"n_ctx_train":8192,"n_embd":960,"n_params":361821120,"size":384618240,"ftype":"Q8_0"}}]}'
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
      ::= \"Why did we find a half-eaten lettuce \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100}
      \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188427,"id":"chatcmpl-jZWtZt6k45sJ7GUJDM3oyvI1BG2RQAID","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798188427,"id":"chatcmpl-jZWtZt6k45sJ7GUJDM3oyvI1BG2RQAID","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798188427,"id":"chatcmpl-jZWtZt6k45sJ7GUJDM3oyvI1BG2RQAID","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798188427,"id":"chatcmpl-jZWtZt6k45sJ7GUJDM3oyvI1BG2RQAID","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798188427,"id":"chatcmpl-jZWtZt6k45sJ7GUJDM3oyvI1BG2RQAID","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798188427,"id":"chatcmpl-jZWtZt6k45sJ7GUJDM3oyvI1BG2RQAID","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" half"}}],"created":1798188427,"id":"chatcmpl-jZWtZt6k45sJ7GUJDM3oyvI1BG2RQAID","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798188427,"id":"chatcmpl-jZWtZt6k45sJ7GUJDM3oyvI1BG2RQAID","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1798188427,"id":"chatcmpl-jZWtZt6k45sJ7GUJDM3oyvI1BG2RQAID","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"aten"}}],"created":1798188427,"id":"chatcmpl-jZWtZt6k45sJ7GUJDM3oyvI1BG2RQAID","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lettuce"}}],"created":1798188427,"id":"chatcmpl-jZWtZt6k45sJ7GUJDM3oyvI1BG2RQAID","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798188427,"id":"chatcmpl-jZWtZt6k45sJ7GUJDM3oyvI1BG2RQAID","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798188427,"id":"chatcmpl-jZWtZt6k45sJ7GUJDM3oyvI1BG2RQAID","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" table"}}],"created":1798188427,"id":"chatcmpl-jZWtZt6k45sJ7GUJDM3oyvI1BG2RQAID","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" where"}}],"created":1798188427,"id":"chatcmpl-jZWtZt6k45sJ7GUJDM3oyvI1BG2RQAID","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188427,"id":"chatcmpl-jZWtZt6k45sJ7GUJDM3oyvI1BG2RQAID","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" had"}}],"created":1798188427,"id":"chatcmpl-jZWtZt6k45sJ7GUJDM3oyvI1BG2RQAID","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dinner"}}],"created":1798188427,"id":"chatcmpl-jZWtZt6k45sJ7GUJDM3oyvI1BG2RQAID","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188427,"id":"chatcmpl-jZWtZt6k45sJ7GUJDM3oyvI1BG2RQAID","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188427,"id":"chatcmpl-jZWtZt6k45sJ7GUJDM3oyvI1BG2RQAID","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188427,"id":"chatcmpl-jZWtZt6k45sJ7GUJDM3oyvI1BG2RQAID","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":162,"total_tokens":181,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":162,"prompt_ms":767.092,"prompt_per_token_ms":4.735135802469136,"prompt_per_second":211.18718484875347,"predicted_n":19,"predicted_ms":348.497,"predicted_per_token_ms":19.360944444444446,"predicted_per_second":51.650372886997594}}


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
      ::= \"Who paid you to \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100} \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188428,"id":"chatcmpl-rEqq9U5l7jayUrrC8IOFThO4Fni7pGoo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Who"}}],"created":1798188428,"id":"chatcmpl-rEqq9U5l7jayUrrC8IOFThO4Fni7pGoo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" paid"}}],"created":1798188428,"id":"chatcmpl-rEqq9U5l7jayUrrC8IOFThO4Fni7pGoo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188428,"id":"chatcmpl-rEqq9U5l7jayUrrC8IOFThO4Fni7pGoo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798188428,"id":"chatcmpl-rEqq9U5l7jayUrrC8IOFThO4Fni7pGoo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hide"}}],"created":1798188428,"id":"chatcmpl-rEqq9U5l7jayUrrC8IOFThO4Fni7pGoo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798188428,"id":"chatcmpl-rEqq9U5l7jayUrrC8IOFThO4Fni7pGoo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lobster"}}],"created":1798188428,"id":"chatcmpl-rEqq9U5l7jayUrrC8IOFThO4Fni7pGoo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" away"}}],"created":1798188428,"id":"chatcmpl-rEqq9U5l7jayUrrC8IOFThO4Fni7pGoo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188428,"id":"chatcmpl-rEqq9U5l7jayUrrC8IOFThO4Fni7pGoo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188428,"id":"chatcmpl-rEqq9U5l7jayUrrC8IOFThO4Fni7pGoo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188428,"id":"chatcmpl-rEqq9U5l7jayUrrC8IOFThO4Fni7pGoo","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":145,"total_tokens":155,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":91,"prompt_ms":530.637,"prompt_per_token_ms":5.831175824175824,"prompt_per_second":171.49199923865092,"predicted_n":10,"predicted_ms":179.746,"predicted_per_token_ms":19.971777777777778,"predicted_per_second":50.07065525797513}}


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
      ::= \"Isn''t it true that you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100} \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188429,"id":"chatcmpl-VPjO6pUmyDtpY17GlIZz9y1V6T6piA3D","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Is"}}],"created":1798188429,"id":"chatcmpl-VPjO6pUmyDtpY17GlIZz9y1V6T6piA3D","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798188429,"id":"chatcmpl-VPjO6pUmyDtpY17GlIZz9y1V6T6piA3D","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''t"}}],"created":1798188429,"id":"chatcmpl-VPjO6pUmyDtpY17GlIZz9y1V6T6piA3D","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798188429,"id":"chatcmpl-VPjO6pUmyDtpY17GlIZz9y1V6T6piA3D","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" true"}}],"created":1798188429,"id":"chatcmpl-VPjO6pUmyDtpY17GlIZz9y1V6T6piA3D","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798188429,"id":"chatcmpl-VPjO6pUmyDtpY17GlIZz9y1V6T6piA3D","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188429,"id":"chatcmpl-VPjO6pUmyDtpY17GlIZz9y1V6T6piA3D","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hid"}}],"created":1798188429,"id":"chatcmpl-VPjO6pUmyDtpY17GlIZz9y1V6T6piA3D","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798188429,"id":"chatcmpl-VPjO6pUmyDtpY17GlIZz9y1V6T6piA3D","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lobster"}}],"created":1798188429,"id":"chatcmpl-VPjO6pUmyDtpY17GlIZz9y1V6T6piA3D","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798188429,"id":"chatcmpl-VPjO6pUmyDtpY17GlIZz9y1V6T6piA3D","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" destroy"}}],"created":1798188429,"id":"chatcmpl-VPjO6pUmyDtpY17GlIZz9y1V6T6piA3D","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798188429,"id":"chatcmpl-VPjO6pUmyDtpY17GlIZz9y1V6T6piA3D","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" evidence"}}],"created":1798188429,"id":"chatcmpl-VPjO6pUmyDtpY17GlIZz9y1V6T6piA3D","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188429,"id":"chatcmpl-VPjO6pUmyDtpY17GlIZz9y1V6T6piA3D","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188429,"id":"chatcmpl-VPjO6pUmyDtpY17GlIZz9y1V6T6piA3D","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188429,"id":"chatcmpl-VPjO6pUmyDtpY17GlIZz9y1V6T6piA3D","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":156,"total_tokens":172,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":102,"prompt_ms":540.473,"prompt_per_token_ms":5.298754901960784,"prompt_per_second":188.72358101144738,"predicted_n":16,"predicted_ms":262.016,"predicted_per_token_ms":17.467733333333335,"predicted_per_second":57.24841231069858}}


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
      ::= \"Who paid you to \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100} \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188430,"id":"chatcmpl-BqEsyGAb5dS1luNGEJ4yrmiAsjdaGzEU","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Who"}}],"created":1798188430,"id":"chatcmpl-BqEsyGAb5dS1luNGEJ4yrmiAsjdaGzEU","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" paid"}}],"created":1798188430,"id":"chatcmpl-BqEsyGAb5dS1luNGEJ4yrmiAsjdaGzEU","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188430,"id":"chatcmpl-BqEsyGAb5dS1luNGEJ4yrmiAsjdaGzEU","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798188430,"id":"chatcmpl-BqEsyGAb5dS1luNGEJ4yrmiAsjdaGzEU","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sell"}}],"created":1798188430,"id":"chatcmpl-BqEsyGAb5dS1luNGEJ4yrmiAsjdaGzEU","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798188430,"id":"chatcmpl-BqEsyGAb5dS1luNGEJ4yrmiAsjdaGzEU","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shoes"}}],"created":1798188430,"id":"chatcmpl-BqEsyGAb5dS1luNGEJ4yrmiAsjdaGzEU","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188430,"id":"chatcmpl-BqEsyGAb5dS1luNGEJ4yrmiAsjdaGzEU","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188430,"id":"chatcmpl-BqEsyGAb5dS1luNGEJ4yrmiAsjdaGzEU","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188430,"id":"chatcmpl-BqEsyGAb5dS1luNGEJ4yrmiAsjdaGzEU","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":146,"total_tokens":155,"prompt_tokens_details":{"cached_tokens":132}},"timings":{"cache_n":132,"prompt_n":14,"prompt_ms":176.817,"prompt_per_token_ms":12.629785714285715,"prompt_per_second":79.17790710169271,"predicted_n":9,"predicted_ms":216.398,"predicted_per_token_ms":27.04975,"predicted_per_second":36.968918381870445}}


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
      lasagne to destroy the evidence?"},{"role":"user","content":"I sold my shoes
      to a magician."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Isn''t it true that you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100} \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188430,"id":"chatcmpl-poq3GfgR1nmYRZ22jOUva033NlHMWsm2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Is"}}],"created":1798188430,"id":"chatcmpl-poq3GfgR1nmYRZ22jOUva033NlHMWsm2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798188430,"id":"chatcmpl-poq3GfgR1nmYRZ22jOUva033NlHMWsm2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''t"}}],"created":1798188430,"id":"chatcmpl-poq3GfgR1nmYRZ22jOUva033NlHMWsm2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798188430,"id":"chatcmpl-poq3GfgR1nmYRZ22jOUva033NlHMWsm2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" true"}}],"created":1798188430,"id":"chatcmpl-poq3GfgR1nmYRZ22jOUva033NlHMWsm2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798188430,"id":"chatcmpl-poq3GfgR1nmYRZ22jOUva033NlHMWsm2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188430,"id":"chatcmpl-poq3GfgR1nmYRZ22jOUva033NlHMWsm2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sold"}}],"created":1798188430,"id":"chatcmpl-poq3GfgR1nmYRZ22jOUva033NlHMWsm2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798188430,"id":"chatcmpl-poq3GfgR1nmYRZ22jOUva033NlHMWsm2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shoes"}}],"created":1798188430,"id":"chatcmpl-poq3GfgR1nmYRZ22jOUva033NlHMWsm2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798188430,"id":"chatcmpl-poq3GfgR1nmYRZ22jOUva033NlHMWsm2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798188430,"id":"chatcmpl-poq3GfgR1nmYRZ22jOUva033NlHMWsm2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mag"}}],"created":1798188430,"id":"chatcmpl-poq3GfgR1nmYRZ22jOUva033NlHMWsm2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ician"}}],"created":1798188430,"id":"chatcmpl-poq3GfgR1nmYRZ22jOUva033NlHMWsm2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798188430,"id":"chatcmpl-poq3GfgR1nmYRZ22jOUva033NlHMWsm2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" no"}}],"created":1798188430,"id":"chatcmpl-poq3GfgR1nmYRZ22jOUva033NlHMWsm2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" taste"}}],"created":1798188430,"id":"chatcmpl-poq3GfgR1nmYRZ22jOUva033NlHMWsm2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188430,"id":"chatcmpl-poq3GfgR1nmYRZ22jOUva033NlHMWsm2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188430,"id":"chatcmpl-poq3GfgR1nmYRZ22jOUva033NlHMWsm2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188430,"id":"chatcmpl-poq3GfgR1nmYRZ22jOUva033NlHMWsm2","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":157,"total_tokens":176,"prompt_tokens_details":{"cached_tokens":143}},"timings":{"cache_n":143,"prompt_n":14,"prompt_ms":82.404,"prompt_per_token_ms":5.886,"prompt_per_second":169.89466530750934,"predicted_n":19,"predicted_ms":267.456,"predicted_per_token_ms":14.858666666666668,"predicted_per_second":67.3007896625987}}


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
      ::= \"Is that why you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100} \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188431,"id":"chatcmpl-bGYU0bTpYX4uDm9N9DwsTYi1Ning8kD8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Is"}}],"created":1798188431,"id":"chatcmpl-bGYU0bTpYX4uDm9N9DwsTYi1Ning8kD8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798188431,"id":"chatcmpl-bGYU0bTpYX4uDm9N9DwsTYi1Ning8kD8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798188431,"id":"chatcmpl-bGYU0bTpYX4uDm9N9DwsTYi1Ning8kD8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188431,"id":"chatcmpl-bGYU0bTpYX4uDm9N9DwsTYi1Ning8kD8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" waited"}}],"created":1798188431,"id":"chatcmpl-bGYU0bTpYX4uDm9N9DwsTYi1Ning8kD8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" until"}}],"created":1798188431,"id":"chatcmpl-bGYU0bTpYX4uDm9N9DwsTYi1Ning8kD8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dawn"}}],"created":1798188431,"id":"chatcmpl-bGYU0bTpYX4uDm9N9DwsTYi1Ning8kD8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798188431,"id":"chatcmpl-bGYU0bTpYX4uDm9N9DwsTYi1Ning8kD8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" get"}}],"created":1798188431,"id":"chatcmpl-bGYU0bTpYX4uDm9N9DwsTYi1Ning8kD8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" out"}}],"created":1798188431,"id":"chatcmpl-bGYU0bTpYX4uDm9N9DwsTYi1Ning8kD8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798188431,"id":"chatcmpl-bGYU0bTpYX4uDm9N9DwsTYi1Ning8kD8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bed"}}],"created":1798188431,"id":"chatcmpl-bGYU0bTpYX4uDm9N9DwsTYi1Ning8kD8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188431,"id":"chatcmpl-bGYU0bTpYX4uDm9N9DwsTYi1Ning8kD8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188431,"id":"chatcmpl-bGYU0bTpYX4uDm9N9DwsTYi1Ning8kD8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188431,"id":"chatcmpl-bGYU0bTpYX4uDm9N9DwsTYi1Ning8kD8","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":151,"total_tokens":165,"prompt_tokens_details":{"cached_tokens":55}},"timings":{"cache_n":55,"prompt_n":96,"prompt_ms":447.91,"prompt_per_token_ms":4.665729166666667,"prompt_per_second":214.32877140496973,"predicted_n":14,"predicted_ms":184.916,"predicted_per_token_ms":14.224307692307692,"predicted_per_second":70.30219126522313}}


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
      ::= \"Is that why you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100} \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188431,"id":"chatcmpl-TUOP6D4b2Ld1Qv2vKDVBBTcdj6Fph8bY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Is"}}],"created":1798188431,"id":"chatcmpl-TUOP6D4b2Ld1Qv2vKDVBBTcdj6Fph8bY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798188431,"id":"chatcmpl-TUOP6D4b2Ld1Qv2vKDVBBTcdj6Fph8bY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798188431,"id":"chatcmpl-TUOP6D4b2Ld1Qv2vKDVBBTcdj6Fph8bY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188431,"id":"chatcmpl-TUOP6D4b2Ld1Qv2vKDVBBTcdj6Fph8bY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wore"}}],"created":1798188431,"id":"chatcmpl-TUOP6D4b2Ld1Qv2vKDVBBTcdj6Fph8bY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798188431,"id":"chatcmpl-TUOP6D4b2Ld1Qv2vKDVBBTcdj6Fph8bY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wedding"}}],"created":1798188431,"id":"chatcmpl-TUOP6D4b2Ld1Qv2vKDVBBTcdj6Fph8bY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dress"}}],"created":1798188431,"id":"chatcmpl-TUOP6D4b2Ld1Qv2vKDVBBTcdj6Fph8bY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" when"}}],"created":1798188431,"id":"chatcmpl-TUOP6D4b2Ld1Qv2vKDVBBTcdj6Fph8bY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188431,"id":"chatcmpl-TUOP6D4b2Ld1Qv2vKDVBBTcdj6Fph8bY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" woke"}}],"created":1798188431,"id":"chatcmpl-TUOP6D4b2Ld1Qv2vKDVBBTcdj6Fph8bY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" up"}}],"created":1798188431,"id":"chatcmpl-TUOP6D4b2Ld1Qv2vKDVBBTcdj6Fph8bY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188431,"id":"chatcmpl-TUOP6D4b2Ld1Qv2vKDVBBTcdj6Fph8bY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188431,"id":"chatcmpl-TUOP6D4b2Ld1Qv2vKDVBBTcdj6Fph8bY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188431,"id":"chatcmpl-TUOP6D4b2Ld1Qv2vKDVBBTcdj6Fph8bY","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":151,"total_tokens":165,"prompt_tokens_details":{"cached_tokens":150}},"timings":{"cache_n":150,"prompt_n":1,"prompt_ms":17.091,"prompt_per_token_ms":17.091,"prompt_per_second":58.51032707272833,"predicted_n":14,"predicted_ms":208.321,"predicted_per_token_ms":16.02469230769231,"predicted_per_second":62.403694298702476}}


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
      ::= \"Is that why you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100} \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188432,"id":"chatcmpl-LWj0rDQnIWcFvd7vr0TcNMdUFxJKjcEL","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Is"}}],"created":1798188432,"id":"chatcmpl-LWj0rDQnIWcFvd7vr0TcNMdUFxJKjcEL","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798188432,"id":"chatcmpl-LWj0rDQnIWcFvd7vr0TcNMdUFxJKjcEL","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798188432,"id":"chatcmpl-LWj0rDQnIWcFvd7vr0TcNMdUFxJKjcEL","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188432,"id":"chatcmpl-LWj0rDQnIWcFvd7vr0TcNMdUFxJKjcEL","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" decided"}}],"created":1798188432,"id":"chatcmpl-LWj0rDQnIWcFvd7vr0TcNMdUFxJKjcEL","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798188432,"id":"chatcmpl-LWj0rDQnIWcFvd7vr0TcNMdUFxJKjcEL","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" be"}}],"created":1798188432,"id":"chatcmpl-LWj0rDQnIWcFvd7vr0TcNMdUFxJKjcEL","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798188432,"id":"chatcmpl-LWj0rDQnIWcFvd7vr0TcNMdUFxJKjcEL","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" engine"}}],"created":1798188432,"id":"chatcmpl-LWj0rDQnIWcFvd7vr0TcNMdUFxJKjcEL","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798188432,"id":"chatcmpl-LWj0rDQnIWcFvd7vr0TcNMdUFxJKjcEL","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798188432,"id":"chatcmpl-LWj0rDQnIWcFvd7vr0TcNMdUFxJKjcEL","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Tony"}}],"created":1798188432,"id":"chatcmpl-LWj0rDQnIWcFvd7vr0TcNMdUFxJKjcEL","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798188432,"id":"chatcmpl-LWj0rDQnIWcFvd7vr0TcNMdUFxJKjcEL","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798188432,"id":"chatcmpl-LWj0rDQnIWcFvd7vr0TcNMdUFxJKjcEL","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lone"}}],"created":1798188432,"id":"chatcmpl-LWj0rDQnIWcFvd7vr0TcNMdUFxJKjcEL","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wolf"}}],"created":1798188432,"id":"chatcmpl-LWj0rDQnIWcFvd7vr0TcNMdUFxJKjcEL","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188432,"id":"chatcmpl-LWj0rDQnIWcFvd7vr0TcNMdUFxJKjcEL","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188432,"id":"chatcmpl-LWj0rDQnIWcFvd7vr0TcNMdUFxJKjcEL","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188432,"id":"chatcmpl-LWj0rDQnIWcFvd7vr0TcNMdUFxJKjcEL","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":152,"total_tokens":170,"prompt_tokens_details":{"cached_tokens":137}},"timings":{"cache_n":137,"prompt_n":15,"prompt_ms":98.982,"prompt_per_token_ms":6.5988,"prompt_per_second":151.5427047341941,"predicted_n":18,"predicted_ms":273.679,"predicted_per_token_ms":16.098764705882353,"predicted_per_second":62.11656721926053}}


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
      would an innocent person wipe every fingerprint off a trombone?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Why would an innocent
      person run from a goose?"},{"role":"user","content":"I ate a whole lasagne in
      the dark."},{"role":"assistant","content":"Why would an innocent person eat
      lasagne with the lights off?"},{"role":"user","content":"I sold my shoes to
      a magician."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Why would an innocent person \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100}
      \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188433,"id":"chatcmpl-c0gk2CV61TNqyQLvvpj1KUlJQa1y5No0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798188433,"id":"chatcmpl-c0gk2CV61TNqyQLvvpj1KUlJQa1y5No0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" would"}}],"created":1798188433,"id":"chatcmpl-c0gk2CV61TNqyQLvvpj1KUlJQa1y5No0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" an"}}],"created":1798188433,"id":"chatcmpl-c0gk2CV61TNqyQLvvpj1KUlJQa1y5No0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" innocent"}}],"created":1798188433,"id":"chatcmpl-c0gk2CV61TNqyQLvvpj1KUlJQa1y5No0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" person"}}],"created":1798188433,"id":"chatcmpl-c0gk2CV61TNqyQLvvpj1KUlJQa1y5No0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sell"}}],"created":1798188433,"id":"chatcmpl-c0gk2CV61TNqyQLvvpj1KUlJQa1y5No0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" their"}}],"created":1798188433,"id":"chatcmpl-c0gk2CV61TNqyQLvvpj1KUlJQa1y5No0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shoes"}}],"created":1798188433,"id":"chatcmpl-c0gk2CV61TNqyQLvvpj1KUlJQa1y5No0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798188433,"id":"chatcmpl-c0gk2CV61TNqyQLvvpj1KUlJQa1y5No0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798188433,"id":"chatcmpl-c0gk2CV61TNqyQLvvpj1KUlJQa1y5No0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mag"}}],"created":1798188433,"id":"chatcmpl-c0gk2CV61TNqyQLvvpj1KUlJQa1y5No0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ician"}}],"created":1798188433,"id":"chatcmpl-c0gk2CV61TNqyQLvvpj1KUlJQa1y5No0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188433,"id":"chatcmpl-c0gk2CV61TNqyQLvvpj1KUlJQa1y5No0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188433,"id":"chatcmpl-c0gk2CV61TNqyQLvvpj1KUlJQa1y5No0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188433,"id":"chatcmpl-c0gk2CV61TNqyQLvvpj1KUlJQa1y5No0","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":150,"total_tokens":164,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":96,"prompt_ms":406.864,"prompt_per_token_ms":4.238166666666666,"prompt_per_second":235.95107947618862,"predicted_n":14,"predicted_ms":214.897,"predicted_per_token_ms":16.530538461538463,"predicted_per_second":60.49409717213363}}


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
      ::= \"Was that before or after you \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100}
      \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188434,"id":"chatcmpl-DqU4RxcG15DoamLOfyxeLIDFaLIyGfNw","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Was"}}],"created":1798188434,"id":"chatcmpl-DqU4RxcG15DoamLOfyxeLIDFaLIyGfNw","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798188434,"id":"chatcmpl-DqU4RxcG15DoamLOfyxeLIDFaLIyGfNw","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" before"}}],"created":1798188434,"id":"chatcmpl-DqU4RxcG15DoamLOfyxeLIDFaLIyGfNw","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798188434,"id":"chatcmpl-DqU4RxcG15DoamLOfyxeLIDFaLIyGfNw","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" after"}}],"created":1798188434,"id":"chatcmpl-DqU4RxcG15DoamLOfyxeLIDFaLIyGfNw","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188434,"id":"chatcmpl-DqU4RxcG15DoamLOfyxeLIDFaLIyGfNw","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" danced"}}],"created":1798188434,"id":"chatcmpl-DqU4RxcG15DoamLOfyxeLIDFaLIyGfNw","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798188434,"id":"chatcmpl-DqU4RxcG15DoamLOfyxeLIDFaLIyGfNw","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798188434,"id":"chatcmpl-DqU4RxcG15DoamLOfyxeLIDFaLIyGfNw","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mag"}}],"created":1798188434,"id":"chatcmpl-DqU4RxcG15DoamLOfyxeLIDFaLIyGfNw","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ician"}}],"created":1798188434,"id":"chatcmpl-DqU4RxcG15DoamLOfyxeLIDFaLIyGfNw","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798188434,"id":"chatcmpl-DqU4RxcG15DoamLOfyxeLIDFaLIyGfNw","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assistant"}}],"created":1798188434,"id":"chatcmpl-DqU4RxcG15DoamLOfyxeLIDFaLIyGfNw","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188434,"id":"chatcmpl-DqU4RxcG15DoamLOfyxeLIDFaLIyGfNw","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188434,"id":"chatcmpl-DqU4RxcG15DoamLOfyxeLIDFaLIyGfNw","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188434,"id":"chatcmpl-DqU4RxcG15DoamLOfyxeLIDFaLIyGfNw","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":156,"total_tokens":171,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":102,"prompt_ms":457.722,"prompt_per_token_ms":4.487470588235294,"prompt_per_second":222.8426861719559,"predicted_n":15,"predicted_ms":211.631,"predicted_per_token_ms":15.1165,"predicted_per_second":66.15287930407172}}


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
      have a photo of you and Priya slow dancing around the lasagne?"},{"role":"user","content":"I
      was teaching the parrot to swear."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Why do we have a photo of you and Priya \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100}
      \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188435,"id":"chatcmpl-fLD64HT0OSqcgvdiKc79WqQ31xrghO53","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798188435,"id":"chatcmpl-fLD64HT0OSqcgvdiKc79WqQ31xrghO53","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" do"}}],"created":1798188435,"id":"chatcmpl-fLD64HT0OSqcgvdiKc79WqQ31xrghO53","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798188435,"id":"chatcmpl-fLD64HT0OSqcgvdiKc79WqQ31xrghO53","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798188435,"id":"chatcmpl-fLD64HT0OSqcgvdiKc79WqQ31xrghO53","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798188435,"id":"chatcmpl-fLD64HT0OSqcgvdiKc79WqQ31xrghO53","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" photo"}}],"created":1798188435,"id":"chatcmpl-fLD64HT0OSqcgvdiKc79WqQ31xrghO53","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798188435,"id":"chatcmpl-fLD64HT0OSqcgvdiKc79WqQ31xrghO53","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188435,"id":"chatcmpl-fLD64HT0OSqcgvdiKc79WqQ31xrghO53","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798188435,"id":"chatcmpl-fLD64HT0OSqcgvdiKc79WqQ31xrghO53","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Pri"}}],"created":1798188435,"id":"chatcmpl-fLD64HT0OSqcgvdiKc79WqQ31xrghO53","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ya"}}],"created":1798188435,"id":"chatcmpl-fLD64HT0OSqcgvdiKc79WqQ31xrghO53","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" making"}}],"created":1798188435,"id":"chatcmpl-fLD64HT0OSqcgvdiKc79WqQ31xrghO53","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798188435,"id":"chatcmpl-fLD64HT0OSqcgvdiKc79WqQ31xrghO53","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" funny"}}],"created":1798188435,"id":"chatcmpl-fLD64HT0OSqcgvdiKc79WqQ31xrghO53","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" face"}}],"created":1798188435,"id":"chatcmpl-fLD64HT0OSqcgvdiKc79WqQ31xrghO53","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" at"}}],"created":1798188435,"id":"chatcmpl-fLD64HT0OSqcgvdiKc79WqQ31xrghO53","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798188435,"id":"chatcmpl-fLD64HT0OSqcgvdiKc79WqQ31xrghO53","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" parrot"}}],"created":1798188435,"id":"chatcmpl-fLD64HT0OSqcgvdiKc79WqQ31xrghO53","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188435,"id":"chatcmpl-fLD64HT0OSqcgvdiKc79WqQ31xrghO53","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188435,"id":"chatcmpl-fLD64HT0OSqcgvdiKc79WqQ31xrghO53","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188435,"id":"chatcmpl-fLD64HT0OSqcgvdiKc79WqQ31xrghO53","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":166,"total_tokens":186,"prompt_tokens_details":{"cached_tokens":55}},"timings":{"cache_n":55,"prompt_n":111,"prompt_ms":558.978,"prompt_per_token_ms":5.035837837837837,"prompt_per_second":198.57668817019635,"predicted_n":20,"predicted_ms":288.053,"predicted_per_token_ms":15.160684210526316,"predicted_per_second":65.96008373459051}}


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
      owed the captain forty grand."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Why do we have a photo of you and Douglas \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100}
      \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188436,"id":"chatcmpl-fCvT0rKHQtl0KTdPQ9Kt0u64iADrPKip","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798188436,"id":"chatcmpl-fCvT0rKHQtl0KTdPQ9Kt0u64iADrPKip","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" do"}}],"created":1798188436,"id":"chatcmpl-fCvT0rKHQtl0KTdPQ9Kt0u64iADrPKip","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798188436,"id":"chatcmpl-fCvT0rKHQtl0KTdPQ9Kt0u64iADrPKip","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798188436,"id":"chatcmpl-fCvT0rKHQtl0KTdPQ9Kt0u64iADrPKip","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798188436,"id":"chatcmpl-fCvT0rKHQtl0KTdPQ9Kt0u64iADrPKip","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" photo"}}],"created":1798188436,"id":"chatcmpl-fCvT0rKHQtl0KTdPQ9Kt0u64iADrPKip","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798188436,"id":"chatcmpl-fCvT0rKHQtl0KTdPQ9Kt0u64iADrPKip","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188436,"id":"chatcmpl-fCvT0rKHQtl0KTdPQ9Kt0u64iADrPKip","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798188436,"id":"chatcmpl-fCvT0rKHQtl0KTdPQ9Kt0u64iADrPKip","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Douglas"}}],"created":1798188436,"id":"chatcmpl-fCvT0rKHQtl0KTdPQ9Kt0u64iADrPKip","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" doing"}}],"created":1798188436,"id":"chatcmpl-fCvT0rKHQtl0KTdPQ9Kt0u64iADrPKip","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798188436,"id":"chatcmpl-fCvT0rKHQtl0KTdPQ9Kt0u64iADrPKip","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" captain"}}],"created":1798188436,"id":"chatcmpl-fCvT0rKHQtl0KTdPQ9Kt0u64iADrPKip","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798188436,"id":"chatcmpl-fCvT0rKHQtl0KTdPQ9Kt0u64iADrPKip","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" laundry"}}],"created":1798188436,"id":"chatcmpl-fCvT0rKHQtl0KTdPQ9Kt0u64iADrPKip","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188436,"id":"chatcmpl-fCvT0rKHQtl0KTdPQ9Kt0u64iADrPKip","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188436,"id":"chatcmpl-fCvT0rKHQtl0KTdPQ9Kt0u64iADrPKip","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188436,"id":"chatcmpl-fCvT0rKHQtl0KTdPQ9Kt0u64iADrPKip","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":162,"total_tokens":179,"prompt_tokens_details":{"cached_tokens":63}},"timings":{"cache_n":63,"prompt_n":99,"prompt_ms":472.57,"prompt_per_token_ms":4.773434343434343,"prompt_per_second":209.49277355735657,"predicted_n":17,"predicted_ms":251.99,"predicted_per_token_ms":15.749375,"predicted_per_second":63.49458311837771}}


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
      ::= \"Then why did we find a glitter-covered shell \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100}
      \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188438,"id":"chatcmpl-tJlvh7WpWLSUhSgph55N94XX9QtLwg6Y","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Then"}}],"created":1798188438,"id":"chatcmpl-tJlvh7WpWLSUhSgph55N94XX9QtLwg6Y","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798188438,"id":"chatcmpl-tJlvh7WpWLSUhSgph55N94XX9QtLwg6Y","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798188438,"id":"chatcmpl-tJlvh7WpWLSUhSgph55N94XX9QtLwg6Y","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798188438,"id":"chatcmpl-tJlvh7WpWLSUhSgph55N94XX9QtLwg6Y","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798188438,"id":"chatcmpl-tJlvh7WpWLSUhSgph55N94XX9QtLwg6Y","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798188438,"id":"chatcmpl-tJlvh7WpWLSUhSgph55N94XX9QtLwg6Y","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" glitter"}}],"created":1798188438,"id":"chatcmpl-tJlvh7WpWLSUhSgph55N94XX9QtLwg6Y","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798188438,"id":"chatcmpl-tJlvh7WpWLSUhSgph55N94XX9QtLwg6Y","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"covered"}}],"created":1798188438,"id":"chatcmpl-tJlvh7WpWLSUhSgph55N94XX9QtLwg6Y","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shell"}}],"created":1798188438,"id":"chatcmpl-tJlvh7WpWLSUhSgph55N94XX9QtLwg6Y","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" on"}}],"created":1798188438,"id":"chatcmpl-tJlvh7WpWLSUhSgph55N94XX9QtLwg6Y","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798188439,"id":"chatcmpl-tJlvh7WpWLSUhSgph55N94XX9QtLwg6Y","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" floor"}}],"created":1798188439,"id":"chatcmpl-tJlvh7WpWLSUhSgph55N94XX9QtLwg6Y","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188439,"id":"chatcmpl-tJlvh7WpWLSUhSgph55N94XX9QtLwg6Y","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188439,"id":"chatcmpl-tJlvh7WpWLSUhSgph55N94XX9QtLwg6Y","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188439,"id":"chatcmpl-tJlvh7WpWLSUhSgph55N94XX9QtLwg6Y","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":160,"total_tokens":175,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":106,"prompt_ms":577.141,"prompt_per_token_ms":5.4447264150943395,"prompt_per_second":183.66395733451617,"predicted_n":15,"predicted_ms":278.528,"predicted_per_token_ms":19.894857142857145,"predicted_per_second":50.264246323529406}}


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
      ::= \"Then why did we find a glitter-covered shell \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100}
      \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188439,"id":"chatcmpl-IQ18jgMrU35vit6PJedCzN93f8f829ep","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Then"}}],"created":1798188439,"id":"chatcmpl-IQ18jgMrU35vit6PJedCzN93f8f829ep","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" why"}}],"created":1798188439,"id":"chatcmpl-IQ18jgMrU35vit6PJedCzN93f8f829ep","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798188439,"id":"chatcmpl-IQ18jgMrU35vit6PJedCzN93f8f829ep","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" we"}}],"created":1798188439,"id":"chatcmpl-IQ18jgMrU35vit6PJedCzN93f8f829ep","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798188439,"id":"chatcmpl-IQ18jgMrU35vit6PJedCzN93f8f829ep","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798188439,"id":"chatcmpl-IQ18jgMrU35vit6PJedCzN93f8f829ep","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" glitter"}}],"created":1798188439,"id":"chatcmpl-IQ18jgMrU35vit6PJedCzN93f8f829ep","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798188439,"id":"chatcmpl-IQ18jgMrU35vit6PJedCzN93f8f829ep","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"covered"}}],"created":1798188439,"id":"chatcmpl-IQ18jgMrU35vit6PJedCzN93f8f829ep","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shell"}}],"created":1798188439,"id":"chatcmpl-IQ18jgMrU35vit6PJedCzN93f8f829ep","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798188439,"id":"chatcmpl-IQ18jgMrU35vit6PJedCzN93f8f829ep","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" your"}}],"created":1798188439,"id":"chatcmpl-IQ18jgMrU35vit6PJedCzN93f8f829ep","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dog"}}],"created":1798188439,"id":"chatcmpl-IQ18jgMrU35vit6PJedCzN93f8f829ep","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798188439,"id":"chatcmpl-IQ18jgMrU35vit6PJedCzN93f8f829ep","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bed"}}],"created":1798188439,"id":"chatcmpl-IQ18jgMrU35vit6PJedCzN93f8f829ep","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188439,"id":"chatcmpl-IQ18jgMrU35vit6PJedCzN93f8f829ep","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188439,"id":"chatcmpl-IQ18jgMrU35vit6PJedCzN93f8f829ep","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188439,"id":"chatcmpl-IQ18jgMrU35vit6PJedCzN93f8f829ep","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":160,"total_tokens":177,"prompt_tokens_details":{"cached_tokens":159}},"timings":{"cache_n":159,"prompt_n":1,"prompt_ms":21.399,"prompt_per_token_ms":21.399,"prompt_per_second":46.731155661479505,"predicted_n":17,"predicted_ms":307.844,"predicted_per_token_ms":19.24025,"predicted_per_second":51.974376632320265}}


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
      long have you and Tony been using that trombone to smuggle diamonds?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"How long have you and
      Tony been blackmailing that goose?"},{"role":"user","content":"I ate a whole
      lasagne in the dark."},{"role":"assistant","content":"How long have you and
      Tony been lying to everyone about lasagne?"},{"role":"user","content":"I was
      late for the limbo contest."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"How long have you and Tony been \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100}
      \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188441,"id":"chatcmpl-OlGwRoBF6jpY1acA9BAXa5xhpl6ZvJQX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"How"}}],"created":1798188441,"id":"chatcmpl-OlGwRoBF6jpY1acA9BAXa5xhpl6ZvJQX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" long"}}],"created":1798188441,"id":"chatcmpl-OlGwRoBF6jpY1acA9BAXa5xhpl6ZvJQX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798188441,"id":"chatcmpl-OlGwRoBF6jpY1acA9BAXa5xhpl6ZvJQX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188441,"id":"chatcmpl-OlGwRoBF6jpY1acA9BAXa5xhpl6ZvJQX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798188441,"id":"chatcmpl-OlGwRoBF6jpY1acA9BAXa5xhpl6ZvJQX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Tony"}}],"created":1798188441,"id":"chatcmpl-OlGwRoBF6jpY1acA9BAXa5xhpl6ZvJQX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" been"}}],"created":1798188441,"id":"chatcmpl-OlGwRoBF6jpY1acA9BAXa5xhpl6ZvJQX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" being"}}],"created":1798188441,"id":"chatcmpl-OlGwRoBF6jpY1acA9BAXa5xhpl6ZvJQX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" late"}}],"created":1798188441,"id":"chatcmpl-OlGwRoBF6jpY1acA9BAXa5xhpl6ZvJQX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798188441,"id":"chatcmpl-OlGwRoBF6jpY1acA9BAXa5xhpl6ZvJQX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798188441,"id":"chatcmpl-OlGwRoBF6jpY1acA9BAXa5xhpl6ZvJQX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lim"}}],"created":1798188441,"id":"chatcmpl-OlGwRoBF6jpY1acA9BAXa5xhpl6ZvJQX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"bo"}}],"created":1798188441,"id":"chatcmpl-OlGwRoBF6jpY1acA9BAXa5xhpl6ZvJQX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" contest"}}],"created":1798188441,"id":"chatcmpl-OlGwRoBF6jpY1acA9BAXa5xhpl6ZvJQX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188441,"id":"chatcmpl-OlGwRoBF6jpY1acA9BAXa5xhpl6ZvJQX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188441,"id":"chatcmpl-OlGwRoBF6jpY1acA9BAXa5xhpl6ZvJQX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188441,"id":"chatcmpl-OlGwRoBF6jpY1acA9BAXa5xhpl6ZvJQX","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":157,"total_tokens":173,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":103,"prompt_ms":554.401,"prompt_per_token_ms":5.382533980582524,"prompt_per_second":185.7861006744216,"predicted_n":16,"predicted_ms":284.657,"predicted_per_token_ms":18.97713333333333,"predicted_per_second":52.69499783950509}}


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
      spent the night polishing my trombone."},{"role":"assistant","content":"Where
      were you while Tony was polishing that trombone?"},{"role":"user","content":"I
      was chased by a goose."},{"role":"assistant","content":"Where were you while
      Tony was losing a race to a goose?"},{"role":"user","content":"I ate a whole
      lasagne in the dark."},{"role":"assistant","content":"Where were you while Tony
      was alone in the dark with a lasagne?"},{"role":"user","content":"I was late
      for the limbo contest."}],"max_tokens":60,"temperature":0.9,"stream":true,"stream_options":{"include_usage":true},"grammar":"root
      ::= \"Where were you while Tony was \" [a-zA-Z0-9 ,''$\\u00C0-\\u017F-]{4,100}
      \"?\""}'
    headers: {}
    method: POST
    uri: http://model.invalid/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798188441,"id":"chatcmpl-qn0WCwAIFKo7ZygKN2o8Kj1E5gIxHjV7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Where"}}],"created":1798188441,"id":"chatcmpl-qn0WCwAIFKo7ZygKN2o8Kj1E5gIxHjV7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" were"}}],"created":1798188441,"id":"chatcmpl-qn0WCwAIFKo7ZygKN2o8Kj1E5gIxHjV7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798188441,"id":"chatcmpl-qn0WCwAIFKo7ZygKN2o8Kj1E5gIxHjV7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" while"}}],"created":1798188442,"id":"chatcmpl-qn0WCwAIFKo7ZygKN2o8Kj1E5gIxHjV7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Tony"}}],"created":1798188442,"id":"chatcmpl-qn0WCwAIFKo7ZygKN2o8Kj1E5gIxHjV7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was"}}],"created":1798188442,"id":"chatcmpl-qn0WCwAIFKo7ZygKN2o8Kj1E5gIxHjV7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" trying"}}],"created":1798188442,"id":"chatcmpl-qn0WCwAIFKo7ZygKN2o8Kj1E5gIxHjV7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798188442,"id":"chatcmpl-qn0WCwAIFKo7ZygKN2o8Kj1E5gIxHjV7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" win"}}],"created":1798188442,"id":"chatcmpl-qn0WCwAIFKo7ZygKN2o8Kj1E5gIxHjV7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798188442,"id":"chatcmpl-qn0WCwAIFKo7ZygKN2o8Kj1E5gIxHjV7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lim"}}],"created":1798188442,"id":"chatcmpl-qn0WCwAIFKo7ZygKN2o8Kj1E5gIxHjV7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"bo"}}],"created":1798188442,"id":"chatcmpl-qn0WCwAIFKo7ZygKN2o8Kj1E5gIxHjV7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" contest"}}],"created":1798188442,"id":"chatcmpl-qn0WCwAIFKo7ZygKN2o8Kj1E5gIxHjV7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798188442,"id":"chatcmpl-qn0WCwAIFKo7ZygKN2o8Kj1E5gIxHjV7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798188442,"id":"chatcmpl-qn0WCwAIFKo7ZygKN2o8Kj1E5gIxHjV7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798188442,"id":"chatcmpl-qn0WCwAIFKo7ZygKN2o8Kj1E5gIxHjV7","model":"SmolLM2-360M-Instruct","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":153,"total_tokens":168,"prompt_tokens_details":{"cached_tokens":54}},"timings":{"cache_n":54,"prompt_n":99,"prompt_ms":540.963,"prompt_per_token_ms":5.464272727272727,"prompt_per_second":183.00697090189163,"predicted_n":15,"predicted_ms":259.281,"predicted_per_token_ms":18.52007142857143,"predicted_per_second":53.99547209398297}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
