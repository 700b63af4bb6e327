interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://localhost:9/v1/models
  response:
    body:
      string: '{"models":[{"name":"SmolLM3-3B","model":"SmolLM3-3B","modified_at":"","size":"","digest":"","type":"model","description":"","tags":[""],"capabilities":["completion"],"parameters":"","details":{"parent_model":"","format":"gguf","family":"","families":[""],"parameter_size":"","quantization_level":""}}],"object":"list","data":[{"id":"SmolLM3-3B","aliases":["SmolLM3-3B"],"tags":[],"object":"model","architecture":{"input_modalities":["text"],"output_modalities":["text"]},"created":1798693847,"owned_by":"llamacpp","meta":{"vocab_type":2,"n_vocab":128256,"n_ctx":4096,"n_ctx_train":65536,"n_embd":2048,"n_params":3075098624,"size":1861591040,"ftype":"Q4_0"}}]}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      A and B are lines from improvised comedy scenes. Say Yes if B is the reply to
      A and builds on it, however oddly. Say No if B comes from some other scene.
      Reply with one word."},{"role":"user","content":"A: This lift has been stuck
      since Tuesday.\nB: I''ve started a book club."},{"role":"assistant","content":"Yes"},{"role":"user","content":"A:
      Your cake is on fire again.\nB: Yeah, well, the judges said my backhand was
      illegal."},{"role":"assistant","content":"No"},{"role":"user","content":"A:
      Why were you in the fountain?\nB: My cousin rents out vans."},{"role":"assistant","content":"No"},{"role":"user","content":"A:
      You promised you''d walk the dog.\nB: He didn''t want to be seen with me."},{"role":"assistant","content":"Yes"},{"role":"user","content":"A:
      Where did you hide the lobster?\nB: Somewhere warm and buttery."}],"max_tokens":1,"temperature":0,"reasoning_effort":"none","stream_options":{"include_usage":true},"logprobs":true,"top_logprobs":1,"chat_template_kwargs":{"enable_thinking":false}}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693857,"id":"chatcmpl-04DkCyLZuU3taDwtcTaCPuHa74T264Re","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nYes"},"logprobs":{"content":[{"id":9642,"token":"Yes","bytes":[89,101,115],"logprob":-0.352737158536911,"top_logprobs":[{"id":9642,"token":"Yes","bytes":[89,101,115],"logprob":-0.352737158536911}]}]}}],"created":1798693857,"id":"chatcmpl-04DkCyLZuU3taDwtcTaCPuHa74T264Re","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798693857,"id":"chatcmpl-04DkCyLZuU3taDwtcTaCPuHa74T264Re","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798693857,"id":"chatcmpl-04DkCyLZuU3taDwtcTaCPuHa74T264Re","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":219,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":219,"prompt_ms":10043.266,"prompt_per_token_ms":45.85966210045662,"prompt_per_second":21.80565565026357,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      A and B are lines from improvised comedy scenes. Say Yes if B is the reply to
      A and builds on it, however oddly. Say No if B comes from some other scene.
      Reply with one word."},{"role":"user","content":"A: This lift has been stuck
      since Tuesday.\nB: I''ve started a book club."},{"role":"assistant","content":"Yes"},{"role":"user","content":"A:
      Your cake is on fire again.\nB: Yeah, well, the judges said my backhand was
      illegal."},{"role":"assistant","content":"No"},{"role":"user","content":"A:
      Why were you in the fountain?\nB: My cousin rents out vans."},{"role":"assistant","content":"No"},{"role":"user","content":"A:
      You promised you''d walk the dog.\nB: He didn''t want to be seen with me."},{"role":"assistant","content":"Yes"},{"role":"user","content":"A:
      Where did you hide the lobster?\nB: My cousin taught geography in Leeds."}],"max_tokens":1,"temperature":0,"reasoning_effort":"none","stream_options":{"include_usage":true},"logprobs":true,"top_logprobs":1,"chat_template_kwargs":{"enable_thinking":false}}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693858,"id":"chatcmpl-P1IyZ5QUtutaVNKUZlUwZYs9Giaw1orT","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nNo"},"logprobs":{"content":[{"id":2822,"token":"No","bytes":[78,111],"logprob":-0.011240116320550442,"top_logprobs":[{"id":2822,"token":"No","bytes":[78,111],"logprob":-0.011240116320550442}]}]}}],"created":1798693858,"id":"chatcmpl-P1IyZ5QUtutaVNKUZlUwZYs9Giaw1orT","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798693858,"id":"chatcmpl-P1IyZ5QUtutaVNKUZlUwZYs9Giaw1orT","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798693858,"id":"chatcmpl-P1IyZ5QUtutaVNKUZlUwZYs9Giaw1orT","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":219,"total_tokens":220,"prompt_tokens_details":{"cached_tokens":203}},"timings":{"cache_n":203,"prompt_n":16,"prompt_ms":694.709,"prompt_per_token_ms":43.4193125,"prompt_per_second":23.031226024133847,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      You coach improv. Write the suspect''s answer: one short, funny sentence in
      the first person. It treats what was said as true, and uses the offer. Keep
      it fit for teenagers: drink and cartoon mayhem are fine; sex, hard drugs and
      strong swearing are not. Reply with only the answer."},{"role":"user","content":"Heard:
      Why is there a swan in your sleeping bag?\nOffer: the swan\nGive a sensible
      reason."},{"role":"assistant","content":"The swan had paid for half the tent."},{"role":"user","content":"Heard:
      Who iced the statue? It took nine bags of sugar.\nOffer: nine bags of sugar\nBe
      proud of it."},{"role":"assistant","content":"Nine bags, and I still had enough
      left to do the horse."},{"role":"user","content":"Heard: What did you tell the
      bishop?\nOffer: the bishop\nLet slip something worse."},{"role":"assistant","content":"I
      told the bishop his car would float, and I was nearly right."},{"role":"user","content":"Heard:
      Why is there a swan in the hotel''s piano?\nOffer: swan\nGive a sensible reason."}],"max_tokens":48,"temperature":0.7,"reasoning_effort":"none","stream_options":{"include_usage":true},"chat_template_kwargs":{"enable_thinking":false}}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693869,"id":"chatcmpl-xNL9PiLCmdL256OINCSLlvVHuUtPKibO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nThe"}}],"created":1798693869,"id":"chatcmpl-xNL9PiLCmdL256OINCSLlvVHuUtPKibO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sw"}}],"created":1798693869,"id":"chatcmpl-xNL9PiLCmdL256OINCSLlvVHuUtPKibO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"an"}}],"created":1798693869,"id":"chatcmpl-xNL9PiLCmdL256OINCSLlvVHuUtPKibO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was"}}],"created":1798693869,"id":"chatcmpl-xNL9PiLCmdL256OINCSLlvVHuUtPKibO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798693869,"id":"chatcmpl-xNL9PiLCmdL256OINCSLlvVHuUtPKibO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" rehearsal"}}],"created":1798693869,"id":"chatcmpl-xNL9PiLCmdL256OINCSLlvVHuUtPKibO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798693869,"id":"chatcmpl-xNL9PiLCmdL256OINCSLlvVHuUtPKibO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693870,"id":"chatcmpl-xNL9PiLCmdL256OINCSLlvVHuUtPKibO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798693870,"id":"chatcmpl-xNL9PiLCmdL256OINCSLlvVHuUtPKibO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" needed"}}],"created":1798693870,"id":"chatcmpl-xNL9PiLCmdL256OINCSLlvVHuUtPKibO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798693870,"id":"chatcmpl-xNL9PiLCmdL256OINCSLlvVHuUtPKibO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" place"}}],"created":1798693870,"id":"chatcmpl-xNL9PiLCmdL256OINCSLlvVHuUtPKibO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798693870,"id":"chatcmpl-xNL9PiLCmdL256OINCSLlvVHuUtPKibO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" stay"}}],"created":1798693870,"id":"chatcmpl-xNL9PiLCmdL256OINCSLlvVHuUtPKibO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798693870,"id":"chatcmpl-xNL9PiLCmdL256OINCSLlvVHuUtPKibO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693870,"id":"chatcmpl-xNL9PiLCmdL256OINCSLlvVHuUtPKibO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798693870,"id":"chatcmpl-xNL9PiLCmdL256OINCSLlvVHuUtPKibO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":259,"total_tokens":275,"prompt_tokens_details":{"cached_tokens":3}},"timings":{"cache_n":3,"prompt_n":256,"prompt_ms":11213.56,"prompt_per_token_ms":43.80296875,"prompt_per_second":22.8295028519043,"predicted_n":16,"predicted_ms":1279.629,"predicted_per_token_ms":85.3086,"predicted_per_second":11.722147591215892}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      You coach improv. Write the suspect''s answer: one short, funny sentence in
      the first person. It treats what was said as true, and uses the offer. Keep
      it fit for teenagers: drink and cartoon mayhem are fine; sex, hard drugs and
      strong swearing are not. Reply with only the answer."},{"role":"user","content":"Heard:
      Why is there a swan in your sleeping bag?\nOffer: the swan\nGive a sensible
      reason."},{"role":"assistant","content":"The swan had paid for half the tent."},{"role":"user","content":"Heard:
      Who iced the statue? It took nine bags of sugar.\nOffer: nine bags of sugar\nBe
      proud of it."},{"role":"assistant","content":"Nine bags, and I still had enough
      left to do the horse."},{"role":"user","content":"Heard: What did you tell the
      bishop?\nOffer: the bishop\nLet slip something worse."},{"role":"assistant","content":"I
      told the bishop his car would float, and I was nearly right."},{"role":"user","content":"Heard:
      Why is there a swan in the hotel''s piano?\nOffer: swan\nBe proud of it."}],"max_tokens":48,"temperature":0.7,"reasoning_effort":"none","stream_options":{"include_usage":true},"chat_template_kwargs":{"enable_thinking":false}}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798693871,"id":"chatcmpl-NLRMPvexSGO5gT3NJlSY9kqXi6gHTzLt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nIt"}}],"created":1798693871,"id":"chatcmpl-NLRMPvexSGO5gT3NJlSY9kqXi6gHTzLt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was"}}],"created":1798693871,"id":"chatcmpl-NLRMPvexSGO5gT3NJlSY9kqXi6gHTzLt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798693871,"id":"chatcmpl-NLRMPvexSGO5gT3NJlSY9kqXi6gHTzLt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" piano"}}],"created":1798693871,"id":"chatcmpl-NLRMPvexSGO5gT3NJlSY9kqXi6gHTzLt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798693871,"id":"chatcmpl-NLRMPvexSGO5gT3NJlSY9kqXi6gHTzLt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" first"}}],"created":1798693871,"id":"chatcmpl-NLRMPvexSGO5gT3NJlSY9kqXi6gHTzLt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" customer"}}],"created":1798693871,"id":"chatcmpl-NLRMPvexSGO5gT3NJlSY9kqXi6gHTzLt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798693872,"id":"chatcmpl-NLRMPvexSGO5gT3NJlSY9kqXi6gHTzLt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798693872,"id":"chatcmpl-NLRMPvexSGO5gT3NJlSY9kqXi6gHTzLt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798693872,"id":"chatcmpl-NLRMPvexSGO5gT3NJlSY9kqXi6gHTzLt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" had"}}],"created":1798693872,"id":"chatcmpl-NLRMPvexSGO5gT3NJlSY9kqXi6gHTzLt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798693872,"id":"chatcmpl-NLRMPvexSGO5gT3NJlSY9kqXi6gHTzLt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" good"}}],"created":1798693872,"id":"chatcmpl-NLRMPvexSGO5gT3NJlSY9kqXi6gHTzLt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" credit"}}],"created":1798693872,"id":"chatcmpl-NLRMPvexSGO5gT3NJlSY9kqXi6gHTzLt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" history"}}],"created":1798693872,"id":"chatcmpl-NLRMPvexSGO5gT3NJlSY9kqXi6gHTzLt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798693872,"id":"chatcmpl-NLRMPvexSGO5gT3NJlSY9kqXi6gHTzLt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798693872,"id":"chatcmpl-NLRMPvexSGO5gT3NJlSY9kqXi6gHTzLt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798693872,"id":"chatcmpl-NLRMPvexSGO5gT3NJlSY9kqXi6gHTzLt","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":259,"total_tokens":276,"prompt_tokens_details":{"cached_tokens":245}},"timings":{"cache_n":245,"prompt_n":14,"prompt_ms":687.413,"prompt_per_token_ms":49.100928571428575,"prompt_per_second":20.366213615395694,"predicted_n":17,"predicted_ms":1389.658,"predicted_per_token_ms":86.853625,"predicted_per_second":11.51362421545445}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
